// One person's progress through the deck, and the answer sheet that it makes.
const quiz = JSON.parse(document.getElementById("data").textContent);
const storageKey = `spoilers-deck ${quiz.edition}`;

function shuffled(items) {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(Math.random() * (last + 1));
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}

function orderOfAnswers(card) {
  const places = [0, 1, 2];
  if (card.lettered) return places;
  const loose = shuffled(places.filter((place) => !card.fixed.includes(place)));
  return places.map((place) => (card.fixed.includes(place) ? place : loose.pop()));
}

function newSitting() {
  const random = crypto.getRandomValues(new Uint8Array(5));
  const now = new Date();
  const local = new Date(now - now.getTimezoneOffset() * 60000);
  return {
    edition: quiz.edition,
    // It starts with a letter, so that no program takes it for a number.
    name: "s" + [...random].map((byte) => byte.toString(16).padStart(2, "0")).join(""),
    date: local.toISOString().slice(0, 10),
    screen: "start",
    skippedFilms: [],
    // The cards to ask, and which of them is showing.
    queue: [],
    at: 0,
    order: null,
    answers: {},
    tester: "",
    comment: "",
  };
}

// Some browsers give a local file no storage. Its history then still outlives a reload.
function savedSitting() {
  try {
    const stored = JSON.parse(localStorage.getItem(storageKey));
    if (stored) return stored;
  } catch {}
  return history.state?.edition === quiz.edition ? history.state : null;
}

// Returns whether the sitting will outlive the tab.
function save(sitting) {
  try {
    localStorage.setItem(storageKey, JSON.stringify(sitting));
    return true;
  } catch {}
  try {
    history.replaceState(sitting, "");
  } catch {}
  return false;
}

// Plain words need no quotes, which leaves a chat app fewer to curl.
function asYaml(text) {
  const isPlain = /^\p{L}[\p{L}\p{N} .!?-]*$/u.test(text) && !/^(y|n|yes|no|on|off|true|false|null)$/i.test(text);
  return isPlain ? text : JSON.stringify(text);
}

function sheetText(sitting) {
  const line = (start, text) => (text.trim() ? [start + asYaml(text.replace(/\0/g, "").trim())] : []);
  const lines = [
    ...line("tester: ", sitting.tester),
    `date: ${sitting.date}`,
    `sitting: ${sitting.name}`,
    // Before the answers, so that it is the sheet's own even with no indentation.
    ...line("comment: ", sitting.comment),
    "answers:",
  ];
  for (const [position, answer] of Object.entries(sitting.answers)) {
    const card = quiz.cards[position];
    lines.push(
      `  - card: ${/^[1-9]\d*$/.test(card.id) ? card.id : asYaml(card.id)}`,
      `    pick: ${"ABC"[answer.pick]}`,
      `    sure: ${answer.sure}`,
      ...line("    flag: ", answer.flag),
      ...line("    comment: ", answer.comment),
      `    wording: ${/^(\d+(e\d+)?|0b[01]+)$/.test(card.wording) ? `"${card.wording}"` : card.wording}`,
    );
  }
  return lines.join("\n") + "\n";
}
