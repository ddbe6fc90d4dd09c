// Gives each phone of the household a menu of papers to send.
const OWN = "A photo or PDF of your own";

function sendPaper(paper) {
  const headers = { "Content-Type": "application/json" };
  return fetch("/demo/papers", { method: "POST", headers, body: JSON.stringify(paper) });
}

function chooseFile(number) {
  const input = element("input", { type: "file", accept: "image/*,.heic,application/pdf" });
  input.onchange = () => {
    const [file] = input.files;
    const reader = new FileReader();
    reader.onload = () => sendPaper({ number, type: file.type, data: reader.result.split(",")[1] });
    reader.readAsDataURL(file);
  };
  input.click();
}

fetch("/demo/papers").then((answer) => answer.json()).then((samples) => {
  for (const phone of phones.filter((each) => each.dataset.chain)) {
    const { number } = phone.dataset;
    const options = ["Send a paper…", ...samples, OWN].map((name) => new Option(name));
    const menu = element("select", { ariaLabel: `Send a paper from ${phone.ariaLabel}` }, ...options);
    menu.onchange = () => {
      if (menu.value === OWN) chooseFile(number);
      else sendPaper({ number, sample: menu.value });
      menu.selectedIndex = 0;
    };
    phone.append(menu);
  }
});
