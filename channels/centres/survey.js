// Describes the page: its lines of text, and the visible controls of its largest form.
() => {
  const shown = (e) => {
    const box = e.getBoundingClientRect();
    const placed = box.width > 2 && box.height > 2 && box.right + scrollX > 0 && box.bottom + scrollY > 0;
    return placed && e.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  };
  const short = (text) => (text || "").replace(/\s+/g, " ").trim().slice(0, 120);
  const labelOf = (e) => {
    const label = e.labels?.[0]?.cloneNode(true);
    label?.querySelectorAll("select, textarea").forEach((inner) => inner.remove());
    return short(label?.textContent || e.getAttribute("aria-label") || e.placeholder);
  };
  const mark = (e, name) => (e.setAttribute("data-kinward", name), `[data-kinward="${name}"]`);
  document.querySelectorAll("[data-kinward]").forEach((e) => e.removeAttribute("data-kinward"));

  const pressed = ["submit", "button", "image", "reset"];
  const all = [...document.querySelectorAll("input, select, textarea")]
    .filter((e) => shown(e) && !e.disabled && !e.readOnly && !pressed.includes(e.type))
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
