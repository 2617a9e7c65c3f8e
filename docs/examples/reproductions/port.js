// gomme check --command "node port.js"
// Reads one request a line, and writes one reply a line. See docs/protocol.md.
const readline = require("node:readline");
const { CLASSES, CONCEPTS, World, choose, generator, mean, similarity, sum, times, tokenise, weigh, wholeText } = require("./lesson.js");

const calls = {
  hello: () => ({ protocol: 1 }),
  constant: ({ name }, world) => world[name],
  draws({ seeds, count }) {
    const streams = seeds.map((seed) => generator(BigInt(seed)));
    const turns = times(count, () => streams.map((draw) => draw()));
    return streams.map((_, place) => turns.map((turn) => turn[place]));
  },
  choose: ({ draw, weights }) => choose(draw, weights),
  concepts: () => CONCEPTS,
  corpus: (_, world) => world.corpus,
  text: wholeText,
  queries: (_, world) => world.queries,
  tokens: ({ text }) => tokenise(text),
  weights: ({ text, knows_queries = true }) => weigh(text, knows_queries),
  embed: ({ text, dim, knows_queries }, world) => world.embed(text, dim, knows_queries),
  vectors: (_, world) => world.vectors,
  similarity: ({ a, b }) => similarity(a, b),
  top: ({ scores }, world) => world.top(scores),
  search: ({ method, text }, world) => world.search(method, text),
  measure: ({ rankings }, world) => world.measure(rankings),
  cost: ({ method }, world) => world.cost(method),
  printout: (_, world) => printout(world),
};

function printout(world) {
  const { corpus, queries, k } = world;
  const [first, asked] = [corpus[0], queries[0]];
  const aim = CONCEPTS.find((each) => each.name === asked.concept);
  const shared = CONCEPTS.flatMap((each) => tokenise(each.in_queries).filter((token) => tokenise(each.in_documents).includes(token)));
  const sizes = Object.keys(CLASSES).map((name) => `${name} ${corpus.filter((each) => each.class === name).length}`);
  const vector = world.embed(asked.text);
  const again = world.embed(asked.text).every((number, place) => number === vector[place]);
  const wanted = queries.map((query) => world.relevant(query));
  const cost = world.cost("embedding");
  const [keyword, embedding] = ["keyword", "embedding"].map((method) => queries.map(({ text }) => world.search(method, text)));
  const row = (found) => world.measure(found.map((each) => each.documents)).map((x) => x.toFixed(4).padStart(8)).join("");
  const example = ([found]) => found.documents.slice(0, 3).map((n) => `${corpus[n].code}/${corpus[n].concept}`).join(" ");
  const tied = keyword.map(({ documents, scores }) => scores.filter((score) => score === scores[documents[0]]).length);
  return `\
dagarcik: ${corpus.length} belge , ${corpus.flatMap((each) => each.paragraphs).length} paragraf , ${CONCEPTS.length} kavram , ${sizes.length} sinif
sinif dagilimi: ${sizes.join(" , ")}
belge dili ile sorgu dili arasinda ortak belirtec , ${CONCEPTS.length} kavram : ${shared.length}

${first.code} (${first.class}) baslik : ${first.title}
  paragraf 1  : ${first.paragraphs[1]}
sorgu       : ${asked.text}  -> kavram ${asked.concept} , sinif ${asked.class}
  ${aim.name} belge dilinde '${aim.in_documents}' , sorgu dilinde '${aim.in_queries}'

gomme ${vector.length} boyut , ikinci cagri ayni vektor : ${again ? "True" : "False"}
ilk alti koordinat : ${vector.slice(0, 6).map((x) => (x < 0 ? "" : "+") + x.toFixed(3)).join(" ")}
${queries.length} sorgu , k=${k} , sorgu basina ilgili belge ${mean(wanted).toFixed(3)} , anma tavani ${mean(wanted.map((n) => Math.min(k, n) / n)).toFixed(4)}
bedel: ${queries.length * k} getirilen parca , ${cost.comparisons} karsilastirma , ${cost.embedding_calls} gomme cagrisi , ${cost.stored_numbers} saklanan sayi

kurulum          kesinlik    anma  kavram   sinif
anahtar sozcuk   ${row(keyword)}
gomme            ${row(embedding)}

anahtar sozcukte en yuksek puani paylasan belge sayisi ortalamasi : ${(sum(tied) / tied.length).toFixed(1)}
sorgu : ${asked.text}  (kavram ${asked.concept})
  anahtar sozcuk ${example(keyword)}
  gomme          ${example(embedding)}
`;
}

const worlds = {};
readline.createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, call, args, settings } = JSON.parse(line);
  let reply;
  try {
    const world = (worlds[JSON.stringify(settings)] ??= new World(settings));
    reply = call in calls ? { result: calls[call](args, world) } : { unsupported: `no ${call} call` };
  } catch (error) {
    reply = { error: error.stack.split("\n").slice(0, 2).join(" ") };
  }
  console.log(JSON.stringify({ id, ...reply }));
});
