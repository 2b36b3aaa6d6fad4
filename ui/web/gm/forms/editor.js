// A form is drawn from its controls, and edited here. Only the keys that changed are sent.
const MOST_READY = 100; // A longer menu is filled in only when it is touched.
const COIN = "\n"; // No name starts so.
const COINS = { character: "person", faction: "faction", item: "item", office: "office", ideal: "ideal or practice" };
const GROUPS = { character: "People", persona: "Personas", faction: "Factions", crowd: "Crowds", ideal: "Ideals", office: "Offices" };
const copy = (value) => JSON.parse(JSON.stringify(value));
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const paired = (option) => (Array.isArray(option) ? option : [option, option]);
const capital = (text) => text[0].toUpperCase() + text.slice(1);

// Why the form was refused, if it was for the control that these keys and rows lead to.
const Refusal = {
  props: ["at"],
  inject: ["refusal"],
  template: `<p v-if="isHere" class="refusal" role="alert">{{ refusal.why }}</p>`,
  computed: {
    isHere() {
      return this.refusal && same(this.refusal.at, this.at);
    },
  },
};

// One value: `on[at]`.
const Blank = {
  props: ["control", "on", "at", "label", "isNeeded", "but"],
  inject: ["names", "coin"],
  emits: ["given"],
  data: () => ({ isTouched: false, coining: "", COIN, COINS }),
  template: `
    <select v-if="control.type === 'pick' && !coining" v-model="picked" :aria-label="label" :required="isNeeded"
      :class="{ empty: on[at] === '' }" @focus="isTouched = true" @pointerdown="isTouched = true">
      <option v-if="!isNeeded || on[at] === ''" value="">{{ control.none ?? (isNeeded ? "Choose…" : "None") }}</option>
      <option v-if="stray" :value="on[at]">{{ stray }}</option>
      <template v-for="[group, options] in isShown ? groups : []">
        <optgroup v-if="group && groups.length > 1" :label="group">
          <option v-for="[value, text] in options" :value="value">{{ text }}</option>
        </optgroup>
        <option v-else v-for="[value, text] in options" :value="value">{{ text }}</option>
      </template>
      <option v-for="kind in control.of?.filter((kind) => COINS[kind])" :value="COIN + kind">A new {{ COINS[kind] }}…</option>
    </select>
    <input v-else-if="coining" ref="box" :aria-label="label" :required="isNeeded" :placeholder="'The new ' + COINS[coining]"
      maxlength="120" @blur="name" @keydown.enter.prevent="$event.target.blur()">
    <input v-else-if="control.type === 'number'" type="number" v-model.number="on[at]" :aria-label="label"
      :min="control.min" :max="control.max" :step="control.step" :required="isNeeded">
    <textarea v-else-if="control.type === 'prose'" v-model="on[at]" :aria-label="label" :required="isNeeded" rows="2"></textarea>
    <input v-else v-model="on[at]" :aria-label="label" :required="isNeeded"
      :placeholder="control.example ?? control.none ?? control.called"
      :list="control.suggests && 'some-' + control.suggests" @change="$emit('given')"
      @keydown.enter="but && ($event.preventDefault(), $emit('given'))">`,
  computed: {
    groups() {
      const { options, of } = this.control;
      const all = options ? [["", options]] : of.map((kind) => [GROUPS[kind], this.names[kind] ?? []]);
      const offered = (some) => some.map(paired).filter(([value]) => !this.but?.includes(value));
      return all.map(([group, some]) => [group, offered(some)]).filter(([, some]) => some.length);
    },
    options() {
      return this.groups.flatMap(([, some]) => some);
    },
    isShown() {
      return this.isTouched || this.options.length <= MOST_READY;
    },
    stray() {
      const value = this.on[this.at];
      const listed = this.options.find(([each]) => each === value);
      return value === "" || (listed && this.isShown) ? "" : String(listed?.[1] ?? value);
    },
    picked: {
      get() {
        return this.on[this.at];
      },
      set(value) {
        this.coining = value[0] === COIN ? value.slice(1) : "";
        if (!this.coining) this.on[this.at] = value;
        this.$nextTick(() => (this.coining ? this.$refs.box.focus() : this.$emit("given")));
      },
    },
  },
  methods: {
    name({ target }) {
      const typed = target.value.trim().replace(/\s+/g, " ");
      const all = this.control.of.flatMap((kind) => this.names[kind] ?? []).map((each) => paired(each)[0]);
      const known = all.find((each) => each.toLowerCase() === typed.toLowerCase());
      if (typed && !known) this.coin(this.coining, typed);
      this.picked = known ?? (typed || this.on[this.at]);
    },
  },
};

const Control = {
  name: "Control",
  components: { Blank, Refusal },
  props: { control: Object, on: Object, at: [String, Number], within: { default: () => [] } },
  inject: ["sentences", "forgive", "fateOf"],
  data: () => ({ next: { value: "" } }),
  template: `
    <label v-if="control.type === 'tick'" class="tick">
      <input type="checkbox" v-model="on[at]">{{ control.label }}<Refusal :at="path"/>
    </label>
    <div v-else-if="control.type === 'group'" class="controls wide">
      <b v-if="fateOf(value)" class="wide fate">{{ fateOf(value) }}</b>
      <Control v-for="each in control.fields.filter((each) => !each.is_rare)" :control="each" :on="value" :at="each.key" :within="path"/>
      <details v-if="rare.length" class="wide" :open="hasRare">
        <summary>Deadline, danger and more</summary>
        <div class="controls"><Control v-for="each in rare" :control="each" :on="value" :at="each.key" :within="path"/></div>
      </details>
      <Refusal :at="path"/>
    </div>
    <div v-else class="field" :class="[control.type + '-field', { wide: control.is_wide }]" :role="isMany ? 'group' : null" :aria-label="isMany ? control.label : null">
      <span v-if="control.label">{{ control.label }}</span>
      <div v-if="control.type === 'act'" class="blanks">
        <Blank :control="control.verb" :on="value" :at="0" :label="control.label ?? 'Verb'" :isNeeded="isActNeeded"/>
        <Blank :control="control.node" :on="value" :at="1" label="Whom or what" :isNeeded="isActNeeded"/>
      </div>
      <div v-else-if="control.type === 'chips'" class="chips">
        <button v-for="(each, n) in value" :key="each" type="button" :aria-label="'Remove ' + each" @click="value.splice(n, 1)">{{ each }}</button>
        <Blank :control="{ ...control.each, none: 'Add…' }" :on="next" at="value" :label="control.label" :but="value" @given="addChip"/>
      </div>
      <template v-else-if="isMany">
        <div v-for="(row, n) in value" :key="keyOf(row)" class="item">
          <div v-if="control.of" class="blanks">
            <template v-for="(words, m) in menu[row.says].words">
              <span v-if="words.trim()">{{ words }}</span>
              <Blank v-for="blank in menu[row.says].blanks.slice(m, m + 1)" :control="blank" :on="row.blanks" :at="m" :label="capital(blank.called)" :isNeeded="true"/>
            </template>
            <Refusal :at="[...path, n]"/>
          </div>
          <Control v-else :control="control.each" :on="value" :at="n" :within="path"/>
          <button type="button" class="quiet remove" :aria-label="'Remove ' + wordsOf(row)" title="Remove" @click="value.splice(n, 1), forgive()">×</button>
        </div>
        <select v-if="control.of" class="adding" :aria-label="'Add: ' + control.label" @change="addSentence">
          <option value="">+ Add {{ control.of === "effects" ? "an effect" : "a condition" }}</option>
          <optgroup v-for="group in new Set(menu.map((each) => each.group))" :label="group">
            <template v-for="(each, n) in menu"><option v-if="each.group === group" :value="n">{{ capital(each.label) }}</option></template>
          </optgroup>
        </select>
        <button v-else type="button" class="quiet adding" @click="add(control.blank)">{{ control.add }}</button>
      </template>
      <Blank v-else :control="control" :on="on" :at="at" :label="control.label" :isNeeded="control.is_needed"/>
      <Refusal :at="path"/>
    </div>`,
  computed: {
    path() {
      return [...this.within, this.at];
    },
    value() {
      return this.on[this.at];
    },
    menu() {
      return this.sentences[this.control.of];
    },
    isMany() {
      return ["rows", "sentences"].includes(this.control.type);
    },
    isActNeeded() {
      return (this.control.is_needed ?? true) || this.value.some(Boolean);
    },
    rare() {
      return this.control.fields.filter((each) => each.is_rare);
    },
  },
  created() {
    const isSet = ({ key, start }) => String(this.value[key]) !== String(start ?? "");
    this.hasRare = this.control.type === "group" && this.rare.some(isSet);
    this.keys = new WeakMap();
  },
  methods: {
    capital,
    keyOf(row) {
      if (!this.keys.has(row)) this.keys.set(row, Symbol());
      return this.keys.get(row);
    },
    wordsOf(row) {
      const parts = row.blanks ?? this.control.each.fields?.slice(0, 2).map(({ key }) => row[key]) ?? row;
      return parts.flat().join(" ").trim();
    },
    addChip() {
      const given = this.next.value.trim();
      if (given && !this.value.includes(given)) this.value.push(given);
      this.next.value = "";
    },
    addSentence({ target }) {
      const says = Number(target.value);
      this.add({ says, blanks: this.menu[says].blanks.map((each) => each.start ?? "") });
      target.value = "";
    },
    add(row) {
      this.value.push(copy(row));
      const last = () => [...this.$el.querySelectorAll(":scope > .item")].pop();
      this.$nextTick(() => last().querySelector("input, select").focus());
    },
  },
};

const Entry = {
  components: { Control, Refusal },
  props: ["entry"],
  emits: ["save", "retire", "close"],
  provide() {
    return {
      names: Vue.computed(() => this.names),
      refusal: Vue.computed(() => this.refusal),
      sentences: this.entry.layout.sentences,
      fateOf: (row) => {
        const { today, fates } = this.entry;
        return fates[(today.agenda ?? today.wants)?.findIndex((each) => same(each, row))];
      },
      forgive: () => (this.refusal = null),
      coin: (kind, name) => this.held.coined.push([kind, name]),
    };
  },
  data() {
    const [was, held] = [copy(this.entry.today), copy(this.entry.today)];
    for (const [key, pair] of Object.entries(copy(typedUnder(this.entry.keep)))) [was[key], held[key]] = pair;
    return { was, held, refusal: null, isAsking: false };
  },
  template: `
    <section class="card entry-form" :data-keep="entry.keep" :aria-label="'Editing the ' + entry.layout.one">
      <form autocomplete="off" @submit.prevent="save($event.submitter)" @invalid.capture="unfold">
        <header>
          <label class="field">
            <span>{{ entry.layout.name }}</span>
            <input ref="name" v-model="held.name" :required="!!entry.today.name || entry.layout.kind !== 'secret'" maxlength="120">
          </label>
          <button hidden title="Enter saves, and does not close"></button>
          <button name="done" :formnovalidate="!Object.keys(changes).length" title="Save and close">Done editing</button>
        </header>
        <Refusal :at="['name']"/>
        <details v-for="section in entry.layout.sections" :open="section.is_open">
          <summary><h3>{{ section.title }}</h3></summary>
          <div class="controls">
            <template v-for="each in section.fields">
              <Control v-if="!isNew || !['willpower_left', 'dominance'].includes(each.key)" :control="each" :on="held" :at="each.key"/>
            </template>
          </div>
        </details>
        <datalist v-for="kind in ['place', 'event', 'tag', 'power', 'bond', 'audience']" :id="'some-' + kind">
          <option v-for="name in names[kind]" :value="name"/>
        </datalist>
        <footer class="saving">
          <Refusal :at="[]"/>
          <template v-if="isAsking">
            <p>Take {{ entry.today.name || "this" }} out of the story? {{ entry.layout.retiring }}</p>
            <button type="button" class="quiet" @click="isAsking = false">Keep</button>
            <button type="button" class="main" @click="isAsking = false; $emit('retire', entry.keep)">Yes, retire</button>
          </template>
          <template v-else>
            <button v-if="!isNew" type="button" class="quiet" @click="isAsking = true">Retire…</button>
            <span class="aside">Not saved yet</span>
            <button type="button" class="quiet" @click="discard">Discard</button>
            <button class="main">{{ isNew ? "Add the " + entry.layout.one : "Save" }}</button>
          </template>
        </footer>
      </form>
    </section>`,
  computed: {
    isNew() {
      return this.entry.isNew;
    },
    changes() {
      const { coined, ...rest } = this.held;
      const isUsed = ([, name]) => JSON.stringify(Object.values(rest)).includes(JSON.stringify(name));
      // An ideal comes to be by being named, unless it looks like a slip for someone's name.
      const held = { ...rest, coined: coined.filter(isUsed).filter(([kind]) => kind !== "ideal") };
      const keys = Object.keys(held).filter((key) => !same(held[key], this.was[key]));
      return copy(Object.fromEntries(keys.map((key) => [key, [this.was[key], held[key]]])));
    },
    // What is being written can already be picked: a new faction in its own agenda, a step in the next.
    names() {
      const { names, layout: { kind } } = this.entry;
      const own = this.isNew && this.held.name.trim() ? [this.held.name.trim()] : [];
      const steps = (this.held.agenda ?? this.held.wants ?? []).map((each) => each.name).filter(Boolean);
      const all = { ...names, [kind]: [...own, ...names[kind]], event: [...new Set([...steps, ...names.event])] };
      for (const [kind, name] of this.held.coined) all[kind] = [...new Set([...all[kind], name])];
      return all;
    },
  },
  watch: {
    changes(now) {
      keepTyped(this.entry.keep, now);
    },
    "entry.today"(today) {
      for (const key of Object.keys(today)) {
        if (key in this.changes || same(today[key], this.was[key])) continue;
        [this.was[key], this.held[key]] = [copy(today[key]), copy(today[key])];
      }
    },
  },
  mounted() {
    this.$el.querySelector("header").scrollIntoView({ block: "nearest" });
    if (this.isNew) this.$refs.name.focus();
  },
  methods: {
    save(button) {
      const closes = button?.name === "done";
      this.refusal = null;
      if (closes && !Object.keys(this.changes).length) this.$emit("close");
      else this.$emit("save", { keep: this.entry.keep, changes: this.changes, closes });
    },
    async refuse(why, at) {
      this.refusal = { why, at };
      await this.$nextTick();
      const target = this.$el.querySelector(".refusal");
      if (!target) return this.refuse(why, at.slice(0, -1));
      this.unfold({ target });
      if (at.length) target.scrollIntoView({ block: "center" });
    },
    reset() {
      [this.was, this.held] = [copy(this.entry.today), copy(this.entry.today)];
    },
    discard() {
      keepTyped(this.entry.keep, {});
      this.$emit("close");
    },
    unfold({ target }) {
      for (let fold = target; (fold = fold.parentElement.closest("details")); ) fold.open = true;
    },
  },
};

export default {
  components: { Entry },
  props: ["entry"],
  emits: ["save", "retire", "close"],
  template: `
    <div class="editing"><Entry v-if="entry" ref="open" :key="entry.keep" :entry="entry"
      @save="$emit('save', $event)" @retire="$emit('retire', $event)" @close="$emit('close')"/></div>`,
  methods: {
    refuse(why, at = []) {
      this.$refs.open?.refuse(why, at);
    },
    saved(keep) {
      keepTyped(keep, {});
      if (this.entry?.keep === keep) this.$refs.open.reset();
    },
  },
};
