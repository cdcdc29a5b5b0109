// Part of the page itself: an unpaired device is given no other file.
const pairing = document.querySelector("#pairing");
const trouble = document.querySelector("#trouble");
const field = document.querySelector("#code");

async function enter() {
  const { start } = await import("/static/app.js");
  await start(pairing.querySelector(".quibble"));
  pairing.remove();
}

async function pair(code) {
  const answer = await fetch("/api/pair", { method: "POST", body: JSON.stringify({ code }) });
  if (answer.ok) return enter();
  ask((await answer.json()).error);
  field.select();
}

function ask(text = "") {
  pairing.hidden = false;
  trouble.textContent = text;
}

async function arrive() {
  const { status } = await fetch("/api/state");
  if (status !== 200 && status !== 401) throw new Error(status);
  const scanned = location.hash.slice(1);
  history.replaceState(null, "", "/");
  if (status === 200) return enter();
  return scanned ? pair(scanned) : ask();
}

// A module that failed to load is never fetched again, so only a reload can mend that.
function waitForTheTable() {
  ask(trouble.dataset.offline);
  const again = () => setTimeout(look, 2000);
  const look = () =>
    fetch("/api/state").then(({ status }) => (status < 500 ? location.reload() : again()), again);
  again();
}

pairing.querySelector("form").onsubmit = (event) => {
  event.preventDefault();
  pair(field.value).catch(waitForTheTable);
};
onhashchange = () => location.reload();
arrive().catch(waitForTheTable);
