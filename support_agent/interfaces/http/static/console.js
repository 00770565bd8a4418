import { $, actions, el, poll, request, showError, submitOnEnter } from "./common.js";
import { inspect, tag } from "./inspector.js";

const STORED = `support-agent key ${location.pathname}`;
const PAGE = 50;
const on = actions(failed);
let key = sessionStorage.getItem(STORED);
let table = null;
let page = { after: "", last: "", drawn: "" };
let open = null; // { id, shown, ticket }

const call = (method, path, body) => request(method, `v1/${path}`, key, body);
const pathOf = ({ id }) => `conversations/${encodeURIComponent(id)}`;
const showPane = (name) => (document.body.dataset.pane = name);

function failed(error) {
  if (error.status !== 401) return showError(error.message);
  if (table) return lock();
  $("unlock").hidden = false;
  showError("That key is wrong.");
}

function lock() {
  sessionStorage.removeItem(STORED);
  location.reload();
}

async function unlock() {
  table = await call("GET", "diagram");
  sessionStorage.setItem(STORED, key);
  $("unlock").hidden = true;
  $("desk").hidden = $("lock").hidden = false;
  await refreshQueue();
  if (location.hash) await openConversation(decodeURIComponent(location.hash.slice(1)));
}

async function refreshQueue() {
  const asked = page;
  const status = $("ticket-status").value;
  const tickets = await call("GET", `tickets?status=${status}&limit=${PAGE}${page.after && `&after=${page.after}`}`);
  const drawn = JSON.stringify([tickets, open?.id]);
  if (asked !== page || drawn === page.drawn) return; // drawing it again would lose the keyboard's place
  Object.assign(page, { drawn, last: tickets.length === PAGE ? tickets.at(-1).id : "" });
  $("tickets").replaceChildren(...tickets.map(ticketRow));
  if (!tickets.length) $("tickets").append(el("p", "empty", `No ${status} tickets.`));
  $("more").hidden = !page.last && !page.after;
  $("more").textContent = page.last ? "Next page" : "First page";
}

function turnPage(after) {
  page = { after, last: "", drawn: "" };
  return refreshQueue();
}

function ticketRow(ticket) {
  const opened = new Date(ticket.opened_at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const row = el("button", "ticket",
    el("strong", "", ticket.customer_id ?? "Not signed in"),
    el("span", "", ticket.transcript.findLast(([speaker]) => speaker === "customer")?.[1]),
    el("span", "tags", tag(ticket.reason, "escalated"), ticket.delivery !== "stored" && tag(`delivery ${ticket.delivery}`, ticket.delivery)),
    el("span", "muted", opened));
  row.ariaCurrent = ticket.conversation_id === open?.id;
  on(row, () => openConversation(ticket.conversation_id));
  return row;
}

async function openConversation(id) {
  await call("GET", pathOf({ id }));
  if (id !== open?.id) $("reply").value = ""; // a draft must not follow the operator to another customer
  open = { id, shown: 0, ticket: null };
  history.replaceState(null, "", `#${encodeURIComponent(id)}`);
  $("transcript").replaceChildren();
  $("turn").replaceChildren();
  await refresh();
  $("nothing-open").hidden = true;
  $("controls").hidden = $("composer").hidden = false;
  $("transcript").scrollTop = $("transcript").scrollHeight;
  showPane("conversation");
}

async function refreshConversation() {
  const asked = open;
  const [summary, exchanges] = await Promise.all([
    call("GET", pathOf(asked)),
    call("GET", `${pathOf(asked)}/messages?after=${asked.shown}`),
  ]);
  if (asked !== open) return;
  open.ticket = summary.ticket_id;
  $("customer").textContent = summary.customer_id ?? "Not signed in";
  $("about").textContent = `${summary.taken_over ? "Taken over" : "The agent is answering"} · ${open.id}`;
  $("take-over").hidden = summary.taken_over;
  $("release").hidden = !summary.taken_over;
  $("close-ticket").hidden = !summary.ticket_id;
  $("reply").placeholder = summary.taken_over ? "Reply" : "Reply and take over";
  const fresh = exchanges.filter(({ number }) => number > open.shown);
  if (!fresh.length) return;
  open.shown = fresh.at(-1).number;
  const selects = fresh.map(addExchange).filter(Boolean);
  if (!$("turn").hasChildNodes()) selects.at(-1)?.();
  $("transcript").scrollTop = $("transcript").scrollHeight;
}

// For a reply of the agent's, returns the function that shows it in the inspector.
function addExchange(exchange) {
  const { author, message, turn } = exchange;
  if (message) $("transcript").append(el("p", "bubble customer", message));
  if (author === "operator") $("transcript").append(el("p", "bubble operator", el("span", "author", "Operator"), turn.reply));
  if (author === "operator" || !(turn.reply || turn.tools.length)) return null;
  const bubble = el("button", "bubble agent", turn.reply, el("span", "tags", tag(turn.state), turn.intent && tag(turn.intent, "")));
  const select = () => {
    for (const other of $("transcript").querySelectorAll("button")) other.ariaCurrent = other === bubble;
    $("turn").replaceChildren(...inspect(exchange, table));
  };
  bubble.addEventListener("click", () => {
    select();
    showPane("inspector");
  });
  $("transcript").append(bubble);
  return select;
}

async function refresh() {
  if (table) await Promise.all([refreshQueue(), open && refreshConversation()]);
}

on($("unlock"), () => {
  key = $("key").value.trim();
  return unlock();
});
on($("lock"), lock);
on($("find"), () => openConversation($("find-id").value.trim()));
on($("more"), () => turnPage(page.last));
on($("take-over"), () => call("POST", `${pathOf(open)}/takeover`).then(refresh));
on($("release"), () => call("POST", `${pathOf(open)}/release`).then(refresh));
on($("close-ticket"), () => call("POST", `tickets/${open.ticket}/close`).then(refresh));
on($("composer"), async () => {
  const text = $("reply").value.trim();
  if (!text) return;
  await call("POST", `${pathOf(open)}/reply`, { text });
  $("reply").value = "";
  await refresh();
});
$("ticket-status").addEventListener("change", () => turnPage("").catch(failed));
for (const back of document.querySelectorAll(".back")) on(back, () => showPane(back.dataset.to));

submitOnEnter($("reply"));
poll(refresh, failed);
if (key) unlock().catch(failed);
else $("unlock").hidden = false;
