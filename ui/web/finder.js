// Searching happens here, so that it keeps up with typing. Only the pick goes to the server.
const SHOWN = 8;
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export default {
  template: `
    <div class="finder">
      <input type="search" role="combobox" aria-label="Find anyone" placeholder="Find anyone"
        aria-controls="found" :aria-expanded="!!typed" :aria-activedescendant="'found-' + at"
        autocomplete="off" spellcheck="false" :value="typed"
        @input="typed = $event.target.value; at = 0" @blur="typed = ''"
        @keydown.down.prevent="move(1)" @keydown.up.prevent="move(-1)"
        @keydown.enter.prevent="pick(found[at])" @keydown.esc="typed = ''">
      <kbd v-if="!typed" aria-hidden="true">/</kbd>
      <ul v-else id="found" role="listbox" aria-label="People found">
        <li v-for="(person, n) in found" :id="'found-' + n" role="option"
          :aria-selected="n === at" @pointerdown.prevent @click="pick(person)">
          <b>{{ person[0] }}</b> <span>{{ person[1] }}</span>
        </li>
        <li v-if="!found.length"><span>Nobody by that name.</span></li>
      </ul>
    </div>`,
  props: { people: Array },
  emits: ["pick"],
  data: () => ({ typed: "", at: 0 }),
  computed: {
    index() {
      return this.people.map((person) => [person, plain(person[0]), plain(person.join(" "))]);
    },
    found() {
      const typed = plain(this.typed).trim();
      const words = typed.split(/\s+/);
      const rank = ([, name]) =>
        [name === typed, name.startsWith(typed), name.includes(" " + typed), name.includes(typed), true]
          .indexOf(true);
      return this.index
        .filter(([, , all]) => typed && words.every((word) => all.includes(word)))
        .sort((a, b) => rank(a) - rank(b))
        .slice(0, SHOWN)
        .map(([person]) => person);
    },
  },
  methods: {
    move(by) {
      this.at = (this.at + by + this.found.length) % this.found.length || 0;
    },
    pick(person) {
      if (!person) return;
      this.typed = "";
      this.$emit("pick", person[0]);
    },
  },
};
