// The three screens. Everything from the deck goes onto them as text, never as HTML.
const byId = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];
let sitting = savedSitting() ?? newSitting();

const position = () => sitting.queue[sitting.at];
const card = () => quiz.cards[position()];
const answer = () => sitting.answers[position()];
const unanswered = () => sitting.queue.filter((each) => !sitting.answers[each]);
const numbered = (label, n, total) => label.replace("{n}", n).replace("{total}", total);

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function typeset(spans) {
  return spans.map(([text, isItalic]) => (isItalic ? element("i", text) : text));
}

function show() {
  if (sitting.screen === "card" && sitting.at >= sitting.queue.length) sitting.screen = "end";
  if (sitting.screen === "card") sitting.order ??= orderOfAnswers(card());
  byId("not-kept").hidden = save(sitting);
  for (const screen of all("section")) screen.hidden = screen.id !== sitting.screen;
  const focused = { start: showStart, card: showCard, end: showEnd }[sitting.screen]();
  focused.focus({ preventScroll: true });
  if (focused.id === "outcome") byId("next").scrollIntoView({ block: "nearest" });
  else scrollTo(0, 0);
}

function showStart() {
  for (const box of all("[name=film]")) box.checked = sitting.skippedFilms.includes(box.value);
  return byId("intro");
}

function showCard() {
  const count = numbered(quiz.labels.progress, sitting.at + 1, sitting.queue.length);
  byId("count").textContent = count;
  byId("spoken-count").textContent = `${count}. `;
  Object.assign(byId("bar"), { max: sitting.queue.length, value: sitting.at + Boolean(answer()) });
  byId("question").replaceChildren(...typeset(card().question));
  byId("clue").hidden = card().clue === null;
  if (card().clue !== null) byId("clue").src = quiz.pictures[card().clue];
  byId("answers").replaceChildren(...sitting.order.map(answerRow));
  byId("answers").dir = getComputedStyle(byId("question")).direction;
  byId("answers").disabled = byId("deciding").hidden = Boolean(answer());
  byId("sure").disabled = byId("guessing").disabled = true;
  byId("reveal").hidden = !answer();
  return answer() ? showReveal() : byId("asking");
}

function answerRow(place) {
  const radio = Object.assign(element("input"), { type: "radio", name: "answer", value: place });
  const letter = card().lettered ? [`${"ABC"[place]}. `] : [];
  const row = element("label", radio, element("bdi", ...letter, ...typeset(card().answers[place])));
  row.className = "answer";
  if (answer()) {
    radio.checked = place === answer().pick;
    row.classList.toggle("right", place === card().right);
    row.classList.toggle("wrong", radio.checked && place !== card().right);
  }
  return row;
}

function showReveal() {
  const [before, after = ""] = quiz.labels.incorrect.split("{answer}");
  const rightAnswer = element("bdi", ...typeset(card().answers[card().right]));
  const isRight = answer().pick === card().right;
  byId("verdict").replaceChildren(...(isRight ? [quiz.labels.correct] : [before, rightAnswer, after]));
  const { movie, year, note } = card();
  byId("film").textContent = movie && year ? `${movie} (${year})` : (movie ?? year ?? "");
  byId("note").replaceChildren(...typeset(note));
  byId("comment").value = answer().comment;
  showFlag();
  return byId("outcome");
}

function showFlag() {
  for (const button of all("[data-flag]")) {
    button.setAttribute("aria-pressed", button.dataset.flag === answer().flag);
  }
}

function showEnd() {
  const answered = Object.entries(sitting.answers);
  const right = answered.filter(([at, given]) => given.pick === quiz.cards[at].right).length;
  byId("score").textContent = numbered(quiz.labels.score, right, answered.length);
  byId("tester").value = sitting.tester;
  byId("deck-comment").value = sitting.comment;
  byId("sheet").value = sheetText(sitting);
  byId("copied").textContent = "";
  byId("resume").hidden = !unanswered().length;
  return byId("score");
}

function goTo(changes) {
  Object.assign(sitting, { order: null }, changes);
  show();
}

function decide(sure) {
  const pick = Number(document.querySelector("[name=answer]:checked").value);
  sitting.answers[position()] = { pick, sure, flag: "", comment: "" };
  show();
}

function editSheet(changes) {
  save(Object.assign(sitting, changes));
  byId("sheet").value = sheetText(sitting);
}

function download() {
  const link = element("a");
  const tester = sitting.tester.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
  link.download = [quiz.name, tester, sitting.name].filter(Boolean).join("-") + ".yaml";
  link.href = URL.createObjectURL(new Blob([sheetText(sitting)], { type: "application/yaml" }));
  link.click();
}

// Outside https there is no navigator.clipboard. If both ways fail, the text stays selected.
async function copy() {
  byId("sheet").select();
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(sheetText(sitting));
  } catch {
    isCopied = document.execCommand("copy");
  }
  if (isCopied) {
    byId("copied").textContent = quiz.labels.copied;
    byId("copy").focus();
  }
}

const clicks = {
  begin() {
    const wanted = [...quiz.cards.keys()].filter((at) => !sitting.skippedFilms.includes(quiz.cards[at].movie));
    goTo({ screen: "card", queue: shuffled(wanted), at: 0 });
  },
  sure: () => decide(true),
  guessing: () => decide(false),
  skip: () => goTo({ at: sitting.at + 1 }),
  next: () => goTo({ at: sitting.at + 1 }),
  stop: () => goTo({ screen: "end" }),
  resume() {
    // Cards that were skipped come last.
    const done = sitting.queue.filter((each) => sitting.answers[each]);
    const rest = [...sitting.queue.slice(sitting.at), ...sitting.queue.slice(0, sitting.at)];
    const queue = [...done, ...rest.filter((each) => !sitting.answers[each])];
    goTo({ screen: "card", queue, at: done.length });
  },
  restart() {
    if (confirm(quiz.labels.confirm_restart)) goTo(newSitting());
  },
  download,
  copy,
};
for (const [id, action] of Object.entries(clicks)) byId(id).onclick = action;

byId("start").onchange = () => {
  sitting.skippedFilms = all("[name=film]:checked").map((box) => box.value);
  save(sitting);
};
byId("answers").onchange = () => {
  for (const row of all(".answer")) row.classList.toggle("picked", row.firstChild.checked);
  byId("sure").disabled = byId("guessing").disabled = false;
};
for (const button of all("[data-flag]")) {
  button.onclick = () => {
    answer().flag = answer().flag === button.dataset.flag ? "" : button.dataset.flag;
    save(sitting);
    showFlag();
  };
}
byId("comment").oninput = (event) => {
  answer().comment = event.target.value;
  save(sitting);
};
byId("tester").oninput = (event) => editSheet({ tester: event.target.value });
byId("deck-comment").oninput = (event) => editSheet({ comment: event.target.value });
// With the page open in two tabs, the older one must not save over the newer one's answers.
addEventListener("storage", (event) => {
  if (event.key === storageKey && event.newValue) {
    sitting = JSON.parse(event.newValue);
    show();
  }
});
show();
