// Draws the chart that mapping.py makes. Zooming spreads people out and leaves text its size.
const MOST_TIES_AT_ONCE = 250;
const MARGIN = { x: 62, y: 40 };
// Square pixels for each node, at which it gets a name, and then a face.
const ROOM_FOR_NAMES = 4200;
const ROOM_FOR_FACES = 11000;
// What each has to itself in a huddle, in the chart's own units.
const ROOM_IN_A_HUDDLE = 4;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function add(parent, tag, attributes = {}, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return parent.appendChild(element);
}

const isPerson = (node) => node.kind === "character" || node.kind === "player";
const initials = (name) => name.split(/\s+/).slice(0, 2).map((word) => [...word][0]).join("");
const shortened = (name) => (name.length > 20 ? [...name].slice(0, 19).join("") + "…" : name);

export default {
  template: `
    <div class="drawing">
      <div ref="frame" class="frame" @wheel.prevent="wheel" @pointermove="drag"
        @pointerdown="dragged = 0" @click="click" @keydown="key"
        @pointerover="hover" @pointerleave="hover" @focusin="hover" @focusout="hover({})">
        <svg ref="all" class="all" role="group" aria-label="People. The arrow keys move among them."/>
        <svg ref="lit" class="lit" aria-hidden="true"/>
      </div>
      <div class="legend">
        <span v-for="kind in kinds">
          <svg width="26" height="8" class="tie" :data-kind="kind"><path d="M1 4H25"/></svg>{{ kind }}
        </span>
        <span v-if="note">{{ note }}</span>
      </div>
      <div class="zoom">
        <button aria-label="Zoom in" @click="step(1.6)">+</button>
        <button aria-label="Zoom out" @click="step(1 / 1.6)">−</button>
      </div>
    </div>`,
  props: { picked: { type: Array, default: () => [] } },
  emits: ["pick"],
  data: () => ({ kinds: [], note: "" }),
  watch: {
    picked() {
      this.hovered = undefined;
      this.light();
    },
  },
  created() {
    Object.assign(this, { nodes: [], ties: [], zoom: 1, pan: [0, 0], dragged: 0 });
  },
  mounted() {
    // Being hidden behind a scene, and shown again, is no reason to draw.
    const isStale = ({ clientWidth, clientHeight }) => clientWidth && this.size !== `${[clientWidth, clientHeight]}`;
    new ResizeObserver(([{ target }]) => isStale(target) && this.draw()).observe(this.$refs.frame);
  },
  methods: {
    show({ nodes, ties, isHuddled }) {
      this.isHuddled = isHuddled;
      if (nodes.length !== this.nodes.length) Object.assign(this, { zoom: 1, pan: [0, 0] });
      this.nodes = nodes.map(([name, kind, u, v]) => ({ name, kind, u, v, ties: [] }));
      this.ties = ties.map(([from, to, kind]) => {
        const [a, b] = [this.nodes[from], this.nodes[to]];
        const tie = { a, b, kind, twins: a.ties.filter((each) => each.a === a && each.b === b).length };
        a.ties.push(tie);
        b.ties.push(tie);
        return tie;
      });
      this.hovered = undefined;
      this.kinds = [...new Set(this.ties.map((tie) => tie.kind))].sort();
      this.note = !nodes.length ? "Nobody fits these filters."
        : ties.length > MOST_TIES_AT_ONCE ? "Point at anyone to see their ties." : "";
      this.draw();
    },

    place() {
      const { clientWidth: width, clientHeight: height } = this.$refs.frame;
      this.size = `${[width, height]}`;
      const fit = (axis, pixels, margin) => {
        const all = this.nodes.map((node) => node[axis]);
        const [low, high] = [Math.min(...all), Math.max(...all)];
        return [(low + high) / 2, (pixels - 2 * margin) / Math.max(high - low, 2.5)];
      };
      const [[u, across], [v, down]] = [fit("u", width, Math.min(MARGIN.x, width / 9)), fit("v", height, MARGIN.y)];
      const room = (width * height * this.zoom ** 2) / this.nodes.length;
      const own = this.isHuddled ? Math.min(room, ROOM_IN_A_HUDDLE * across * down * this.zoom ** 2) : room;
      const detail = own > ROOM_FOR_FACES ? "faces" : own > ROOM_FOR_NAMES ? "names" : "dots";
      const radius = { faces: 19, names: 8, dots: Math.max(2.5, Math.min(7, Math.sqrt(room) / 6)) }[detail];
      for (const node of this.nodes) {
        node.x = width / 2 + (node.u - u) * across * this.zoom + this.pan[0];
        node.y = height / 2 - 8 + (node.v - v) * down * this.zoom + this.pan[1];
        node.r = isPerson(node) ? radius : node.kind === "faction" ? Math.max(7, radius * 0.7) : Math.min(6, radius);
        node.isInView = node.x > -60 && node.x < width + 60 && node.y > -40 && node.y < height + 40;
      }
      return detail;
    },

    draw() {
      const all = this.$refs.all;
      const focused = document.activeElement.node?.name;
      this.detail = this.$refs.frame.dataset.detail = this.place();
      all.replaceChildren();
      if (this.ties.length <= MOST_TIES_AT_ONCE) for (const tie of this.ties) this.drawTie(all, tie);
      const shown = this.nodes.filter((node) => node.isInView);
      // Factions come last, so that their names lie over the dots.
      for (const node of shown.sort((a, b) => (a.kind === "faction") - (b.kind === "faction"))) {
        const glyph = this.drawNode(all, node, this.detail !== "dots" || node.kind === "faction");
        Object.assign(glyph, { node, role: "button", ariaLabel: node.name, tabIndex: node === shown[0] ? 0 : -1 });
        node.glyph = glyph;
        if (node.name === focused) glyph.focus({ preventScroll: true });
      }
      this.light();
    },

    // Whoever is picked or pointed at is drawn again on a layer above, with their ties in words.
    light() {
      const lit = this.$refs.lit;
      const picked = this.picked.map((name) => this.nodes.find((node) => node.name === name));
      const centers = this.hovered ? [this.hovered] : picked.filter(Boolean);
      const ties = new Set(centers.flatMap((node) => node.ties));
      const isFew = ties.size <= 24;
      lit.replaceChildren();
      this.$refs.frame.classList.toggle("faded", centers.length > 0);
      for (const tie of ties) this.drawTie(lit, tie, isFew && this.detail !== "dots");
      const ends = [...ties].flatMap((tie) => [tie.a, tie.b]);
      for (const node of new Set([...ends, ...centers, ...picked.filter(Boolean)])) {
        const isPicked = picked.includes(node);
        const isNamed = isFew || isPicked || this.detail !== "dots" || centers.includes(node);
        this.drawNode(lit, node, isNamed).classList.toggle("picked", isPicked);
      }
    },

    drawNode(layer, { name, kind, x, y, r }, isNamed) {
      const glyph = add(layer, "g", { class: `node ${kind}`, transform: `translate(${x} ${y})` });
      if (isPerson({ kind })) add(glyph, "circle", { r });
      else add(glyph, "rect", { x: -r, y: -r, width: 2 * r, height: 2 * r, rx: r / 3 });
      if (r > 15) add(glyph, "text", { class: "initials", y: 5 }, initials(name));
      if (isNamed) add(glyph, "text", { class: "name", y: r + 15 }, shortened(name));
      return glyph;
    },

    drawTie(layer, { a, b, kind, twins }, isNamed = false) {
      const length = Math.hypot(b.x - a.x, b.y - a.y) || 1;
      const bend = (Math.min(26, length / 7) + 30 * twins) / length;
      const via = { x: (a.x + b.x) / 2 + (a.y - b.y) * bend, y: (a.y + b.y) / 2 + (b.x - a.x) * bend };
      const rim = (node, gap, turn = 0, from = node) => {
        const angle = Math.atan2(via.y - node.y, via.x - node.x) + turn;
        return [from.x + gap * Math.cos(angle), from.y + gap * Math.sin(angle)];
      };
      const [x, y] = rim(b, b.r + 3);
      const line = add(layer, "g", { class: "tie", "data-kind": kind });
      add(line, "path", { d: `M${rim(a, a.r + 2)} Q${via.x},${via.y} ${x},${y}` });
      add(line, "polygon", { points: [[x, y], rim(b, 8, 0.4, { x, y }), rim(b, 8, -0.4, { x, y })].join(" ") });
      const middle = { x: (a.x + b.x) / 4 + via.x / 2, y: (a.y + b.y) / 4 + via.y / 2 + 4 };
      if (isNamed && kind !== "member of") add(line, "text", middle, kind);
    },

    nodeAt: (event) => event.target?.closest(".node")?.node,
    hover(event) {
      if (this.hovered === this.nodeAt(event)) return;
      this.hovered = this.nodeAt(event);
      this.light();
    },
    click(event) {
      if (this.dragged <= 5 && this.nodeAt(event)) this.$emit("pick", this.nodeAt(event).name);
    },
    key(event) {
      const [from, way] = [this.nodeAt(event), ARROWS[event.key]];
      if (!from || !(way || event.key === "Enter" || event.key === " ")) return;
      event.preventDefault();
      if (!way) return this.$emit("pick", from.name);
      const ahead = (node) => (node.x - from.x) * way[0] + (node.y - from.y) * way[1];
      const cost = (node) => Math.hypot(node.x - from.x, node.y - from.y) ** 2 / ahead(node);
      const next = this.nodes.filter((node) => node.isInView && ahead(node) > 1);
      next.sort((a, b) => cost(a) - cost(b))[0]?.glyph.focus({ preventScroll: true });
    },

    drag(event) {
      if (!event.buttons || this.zoom === 1) return;
      this.dragged += Math.hypot(event.movementX, event.movementY);
      this.pan = [this.pan[0] + event.movementX, this.pan[1] + event.movementY];
      if (this.dragged > 5) this.drawSoon();
    },
    wheel(event) {
      const { left, top, width, height } = this.$refs.frame.getBoundingClientRect();
      const about = [event.clientX - left - width / 2, event.clientY - top - height / 2];
      this.zoomBy(Math.exp(-event.deltaY / 400), about);
    },
    step(factor) {
      const { clientWidth, clientHeight } = this.$refs.frame;
      const picked = this.nodes.find((node) => node.name === this.picked[0] && node.isInView);
      this.zoomBy(factor, picked ? [picked.x - clientWidth / 2, picked.y - clientHeight / 2] : [0, 0]);
    },
    zoomBy(factor, about) {
      const zoom = Math.min(30, Math.max(1, this.zoom * factor));
      this.pan = this.pan.map((at, n) => (zoom > 1 ? about[n] + ((at - about[n]) * zoom) / this.zoom : 0));
      this.zoom = zoom;
      this.$refs.frame.classList.toggle("zoomed", zoom > 1);
      this.drawSoon();
    },
    drawSoon() {
      cancelAnimationFrame(this.nextFrame);
      this.nextFrame = requestAnimationFrame(() => this.draw());
    },
  },
};
