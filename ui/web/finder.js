// Searching happens here, so that it keeps up with typing. Only the pick goes to the server.
const SHOWN = 8;
const SHORTEST_SLIP = 4;
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

// Whether `word` starts with what was typed, but for one letter wrong, extra, missing or swapped.
function nearlyStarts(word, typed) {
  const at = typed.split("").findIndex((letter, n) => letter !== word[n]);
  const [rest, meant] = [typed.slice(at), word.slice(at)];
  return typed.length >= SHORTEST_SLIP && (
    meant.slice(1).startsWith(rest.slice(1)) || meant.startsWith(rest.slice(1)) ||
    meant.slice(1).startsWith(rest) || meant.startsWith(rest[1] + rest[0] + rest.slice(2))
  );
}

export default {
  template: `
    <div class="finder">
      <input ref="box" type="search" role="combobox" aria-label="Find anyone" placeholder="Find anyone"
        aria-controls="found" :aria-expanded="isOpen" :aria-activedescendant="'found-' + at"
        autocomplete="off" spellcheck="false" :value="typed"
        @input="typed = $event.target.value; at = 0" @blur="close" @keydown="slash"
        @keydown.down.prevent="move(1)" @keydown.up.prevent="move(-1)"
        @keydown.enter.prevent="pick(found[at])" @keydown.esc="close">
      <kbd v-if="!typed" aria-hidden="true">/</kbd>
      <button type="button" :aria-expanded="listsAll" @pointerdown.prevent @click="toggle">Everyone</button>
      <ul v-if="isOpen" id="found" role="listbox" aria-label="People found" @pointerdown.prevent>
        <li v-for="(person, n) in found" :id="'found-' + n" role="option"
          :aria-selected="n === at" @click="pick(person)">
          <b>{{ person[0] }}</b> <span>{{ person[1] }}</span>
        </li>
        <li v-if="matches.length > found.length" class="more" role="option" aria-disabled="true">
          And {{ (matches.length - found.length).toLocaleString("en") }} more. Type more of the name.
        </li>
        <li v-if="!found.length"><span>Nobody by that name.</span></li>
      </ul>
    </div>`,
  props: { people: Array },
  emits: ["pick"],
  data: () => ({ typed: "", at: 0, listsAll: false }),
  computed: {
    isOpen() {
      return this.listsAll || !!this.typed;
    },
    index() {
      return this.people.map((person) => [person, plain(person[0]), plain(`${person[0]} ${person[1]}`)]);
    },
    found() {
      return this.typed.trim() ? this.matches.slice(0, SHOWN) : this.matches;
    },
    matches() {
      const typed = plain(this.typed).trim();
      if (!typed) return this.listsAll ? this.people : [];
      const words = typed.split(/\s+/);
      const rank = ([, name]) =>
        [name === typed, name.startsWith(typed), name.includes(" " + typed), name.includes(typed), true]
          .indexOf(true);
      const matching = (fits) => this.index.filter((each) => words.every((word) => fits(each, word)));
      const exactly = ([, , all], word) => all.includes(word);
      const nearly = (each, word) => exactly(each, word) || each[1].split(" ").some((part) => nearlyStarts(part, word));
      const exact = matching(exactly);
      return (exact.length ? exact : matching(nearly))
        .sort((a, b) => rank(a) - rank(b))
        .map(([person]) => person);
    },
  },
  methods: {
    // The box keeps the focus after a pick, so the key that finds it may come again.
    slash(event) {
      if (event.key === "/" && !this.typed) event.preventDefault();
    },
    toggle() {
      this.listsAll = !this.listsAll;
      this.$refs.box.focus();
    },
    close() {
      Object.assign(this, { typed: "", at: 0, listsAll: false });
    },
    move(by) {
      if (!this.isOpen) return this.toggle();
      this.at = (this.at + by + this.found.length) % this.found.length || 0;
      document.getElementById(`found-${this.at}`)?.scrollIntoView({ block: "nearest" });
    },
    pick(person) {
      if (!person) return;
      this.close();
      this.$emit("pick", person[2]);
    },
  },
};
