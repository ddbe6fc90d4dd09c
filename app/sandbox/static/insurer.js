// The insurer's desk: the emails that pass, and how it will answer the next one.
const BEHAVIOURS = {
  approves: "Approves",
  part_approves: "Approves a part",
  queries: "Raises a query",
  rejects: "Rejects",
  silent: "Stays silent",
};

const insurerMail = element("div", { className: "chat", role: "log", tabIndex: 0 });
const insurerMood = element("select", { ariaLabel: "What the insurer does" },
  ...Object.entries(BEHAVIOURS).map(([value, words]) => new Option(words, value)));

insurerMood.onchange = () => fetch("/demo/insurer", {
  method: "POST",
  headers: { "Content-Type": "application/json" },
  body: JSON.stringify(insurerMood.value),
});

document.querySelector(".phones").append(
  element("section", { className: "phone", id: "insurer", ariaLabel: "The insurer's email" },
    element("h2", {}, "The insurer ", element("small", {}, "by email, once she has a policy and is admitted")),
    insurerMail, insurerMood));

(async function pollInsurer(first) {
  try {
    const { behaviour, emails } = await (await fetch("/demo/insurer")).json();
    if (first) insurerMood.value = behaviour;
    for (const { text, inbound } of emails.slice(insurerMail.children.length)) {
      insurerMail.append(element("div", { className: `bubble ${inbound ? "mine" : "sms"}` }, text));
      insurerMail.scrollTo(0, insurerMail.scrollHeight);
    }
  } finally {
    setTimeout(pollInsurer, 1000);
  }
})(true);
