// Plays one scene over HTTP, taking what is suggested at each choice. Needs Node 18 or later.
//   node play_a_scene.mjs GM_LINK ACTOR TARGET "what is asked"

const [link, actor, target, act] = process.argv.slice(2);

async function call(name, args) {
  // The key stays the same for each retry, so that the server acts only once.
  const request = {
    method: "POST",
    headers: { "Idempotency-Key": `${Date.now()}-${Math.random()}` },
    body: JSON.stringify(args),
  };
  const send = () => fetch(`${link}api/${name}`, request);
  const response = await send().catch(send);
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.error);
  for (const event of reply.events) console.log(event.text);
  return reply;
}

let reply = await call("ask", { actor, target, act });
while (reply.pending) {
  const { id, question, options, suggested } = reply.pending;
  console.log(`${question} ${options.map((each) => each.key).join(", ")} > ${suggested}`);
  reply = await call("answer", { step: id, answer: suggested });
}
console.log(reply.result.won ? "Won." : "Lost.");
