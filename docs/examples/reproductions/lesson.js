// A reproduction of the lesson in JavaScript. port.js serves it over the protocol.
const CONCEPTS = Object.entries(require("./concepts.json")).map(([name, row]) => (
  { name, class: row[0], in_documents: row[1], in_queries: row[2] }));
const CLASSES = { tarife: "TR", ariza: "AR", sayac: "SY", kesinti: "KS", bakim: "BK" };
const FILLERS = ["kayit", "bolge", "donem", "islem", "form", "onay", "not"];

const times = (count, make) => Array.from({ length: count }, (_, place) => make(place));
const sum = (values) => values.reduce((total, value) => total + value, 0);
const mean = (values) => sum(values) / values.length;
const pick = (draw, options) => options[Math.floor(draw() * options.length)];

// Seeds are BigInts: they are wider than the 32 bits that ^ and >> keep of a Number.
function generator(seed) {
  let mixed = BigInt.asUintN(32, (seed ^ (seed >> 16n)) * 2246822507n);
  mixed = BigInt.asUintN(32, (mixed ^ (mixed >> 13n)) * 3266489909n);
  let state = Number(mixed ^ (mixed >> 16n));
  return () => (state = (state * 1664525 + 1013904223) % 2 ** 32) / 2 ** 32;
}

function choose(draw, weights) {
  const place = weights.findIndex((_, last) => draw < sum(weights.slice(0, last + 1)));
  return place < 0 ? weights.length - 1 : place;
}

const tokenise = (text) => text.toLowerCase().match(/[^\s,]{1,5}|,/gu) ?? [];
const wholeText = ({ title, paragraphs }) => `${title} ${paragraphs.join(" ")}`;
const similarity = (a, b) => sum(a.map((number, place) => number * b[place]));

function weigh(text, knowsQueries) {
  const lower = text.toLowerCase();
  const blur = 0.05 * FILLERS.filter((filler) => lower.split(" ").includes(filler)).length;
  return CONCEPTS.map((each) => lower.includes(each.in_documents) + (knowsQueries ? lower.includes(each.in_queries) : blur));
}

class World {
  constructor({ seed = 20260218, dim = 32, k = 5 }) {
    Object.assign(this, { seed, dim, k, embeddingCalls: 0, comparisons: 0 });
    this.corpus = times(200, (number) => this.document(number));
    this.queries = times(40, (number) => this.query(number));
    this.rows = CONCEPTS.map((_, number) => {
      const draw = generator(BigInt(seed) ^ (BigInt(number + 1) * 2654435761n));
      return times(64, () => 2 * draw() - 1);
    });
    this.tokens = this.corpus.map((each) => new Set(tokenise(wholeText(each))));
    this.vectors = this.corpus.map((each) => this.embed(wholeText(each)));
  }

  document(number) {
    const draw = generator(BigInt(this.seed + 7919 * number));
    const group = Object.keys(CLASSES)[choose(draw(), [0.22, 0.24, 0.2, 0.18, 0.16])];
    const members = CONCEPTS.filter((each) => each.class === group);
    const main = pick(draw, members);
    const pairs = times(pick(draw, [2, 3, 4, 5]), () => [pick(draw, members), pick(draw, FILLERS)]);
    return {
      code: CLASSES[group] + String(number + 1).padStart(3, "0"),
      class: group,
      concept: main.name,
      mentions: [main.name, ...pairs.map(([other]) => other.name)],
      title: `${main.in_documents} yordami`,
      paragraphs: pairs.map(([other, filler]) =>
        `${other.in_documents} icin ${filler} tutulur ve ${main.in_documents} ile birlikte yazilir`),
    };
  }

  query(number) {
    const draw = generator(BigInt(this.seed + 104729 * number));
    const { concept } = pick(draw, this.corpus);
    const aim = CONCEPTS.find((each) => each.name === concept);
    return { text: `${aim.in_queries} ${pick(draw, FILLERS)}`, concept, class: aim.class };
  }

  embed(text, dim = this.dim, knowsQueries = true) {
    this.embeddingCalls += 1;
    const weights = weigh(text, knowsQueries);
    const vector = times(dim, (column) => similarity(weights, this.rows.map((row) => row[column % 64])));
    const length = Math.hypot(...vector) || 1;
    return vector.map((number) => number / length);
  }

  top(scores) {
    return [...scores.keys()].sort((a, b) => scores[b] - scores[a] || a - b).slice(0, this.k);
  }

  search(method, text) {
    const asked = method === "keyword" ? [...new Set(tokenise(text))] : this.embed(text);
    const scores = method === "keyword"
      ? this.tokens.map((held) => asked.filter((token) => held.has(token)).length)
      : this.vectors.map((stored) => similarity(asked, stored));
    this.comparisons += scores.length;
    return { documents: this.top(scores), scores };
  }

  relevant(query) {
    return this.corpus.filter((each) => each.concept === query.concept).length;
  }

  measure(rankings) {
    const rows = this.queries.map((query, number) => {
      const found = rankings[number].map((place) => this.corpus[place]);
      const right = found.map((each) => Number(each.concept === query.concept));
      return [sum(right) / this.k, sum(right) / this.relevant(query), right[0], Number(found[0].class === query.class)];
    });
    return times(4, (column) => mean(rows.map((row) => row[column])));
  }

  cost(method) {
    const stored = method === "keyword" ? [] : this.vectors;
    Object.assign(this, { embeddingCalls: stored.length, comparisons: 0 });
    const chunks = sum(this.queries.map(({ text }) => this.search(method, text).documents.length));
    const { comparisons, embeddingCalls } = this;
    return { chunks, comparisons, embedding_calls: embeddingCalls, stored_numbers: stored.flat().length };
  }
}

module.exports = { CLASSES, CONCEPTS, World, choose, generator, mean, similarity, sum, times, tokenise, weigh, wholeText };
