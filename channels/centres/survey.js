// Describes the page: its lines of text, and the visible controls of its largest form.
() => {
  const shown = (e) => {
    const box = e.getBoundingClientRect();
    const placed = box.width > 2 && box.height > 2 && box.right + scrollX > 0 && box.bottom + scrollY > 0;
    return placed && e.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  };
  const ticks = (e) => e.type === "checkbox" || e.type === "radio";
  // A site often hides the real box, and draws its own in the label.
  const offered = (e) => shown(e) || (ticks(e) && [...e.labels].some(shown));
  const short = (text, most = 120) => (text || "").replace(/\s+/g, " ").trim().slice(0, most);
  const wordsOf = (e) => {
    const copy = e?.cloneNode(true);
    copy?.querySelectorAll("select, textarea, script, style").forEach((inner) => inner.remove());
    return short(copy?.textContent, 1000);
  };
  // The words in the nearest cell, row or block that holds no other control.
  const beside = (group) => {
    const alone = (e) => [...e.querySelectorAll("input, select, textarea")].every((c) => group.includes(c) || !offered(c));
    for (let e = group[0].parentElement; e && alone(e); e = e.parentElement) if (wordsOf(e)) return wordsOf(e);
  };
  const labelOf = (e) => {
    const words = wordsOf(e.labels?.[0]) || e.getAttribute("aria-label") || beside([e]) || e.placeholder;
    return short(words, e.type === "checkbox" ? 1000 : 120);
  };
  const mark = (e, name) => (e.setAttribute("data-kinward", name), `[data-kinward="${name}"]`);
  document.querySelectorAll("[data-kinward]").forEach((e) => e.removeAttribute("data-kinward"));

  const pressed = ["submit", "button", "image", "reset"];
  const all = [...document.querySelectorAll("input, select, textarea")]
    .filter((e) => offered(e) && !e.disabled && !e.readOnly && !pressed.includes(e.type))
    .slice(0, 200);
  const forms = [...Map.groupBy(all, (e) => e.form || document.body)];
  const [form, controls] = forms.sort((a, b) => b[1].length - a[1].length)[0] || [null, []];

  const groups = Map.groupBy(controls, (e) => (e.type === "radio" && e.name) || e);
  const inputs = [...groups.values()].map((group, n) => {
    const [e] = group, radio = e.type === "radio";
    const options = radio ? group.map(labelOf) : [...(e.options || [])].map((o) => short(o.label));
    return {
      selector: group.map((each) => mark(each, n))[0],
      type: e.tagName === "SELECT" ? "select" : e.type,
      label: radio ? short(e.closest("fieldset")?.querySelector("legend")?.textContent) : labelOf(e),
      hints: short([e.name, e.id, e.placeholder, e.autocomplete].join(" ")),
      required: group.some((each) => each.required || each.ariaRequired === "true"),
      options: options.slice(0, 500),
      picked: ticks(e) ? group.filter((each) => each.checked).map((each) => labelOf(each) || "on").join() : short(e.value && e.selectedOptions?.[0].label),
    };
  });

  const wording = (e) => short(e.innerText || e.value);
  const buttons = [...(form?.querySelectorAll("button, input[type=submit]") || [])].filter(shown);
  const submits = buttons.filter((e) => e.form && e.type === "submit");
  const likely = (submits.length === 1 ? submits : buttons).filter(
    (e) => submits.length === 1 || /\b(book|submit|confirm|verify|pay)\b/i.test(wording(e)),
  );
  const captcha = "[class*=captcha i], [id*=captcha i], [src*=captcha i], .cf-turnstile";
  return {
    lines: (document.body?.innerText || "").slice(0, 100000).split("\n").map((l) => l.trim()).filter(Boolean),
    inputs,
    button: likely.length === 1 ? mark(likely[0], "button") : null,
    button_says: likely.map(wording).join(" "),
    captcha: document.querySelector(captcha) !== null,
  };
}
