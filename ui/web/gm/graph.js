// Hands the chart of charts.py to ECharts, which NiceGUI ships. Zooming leaves text its size.
// A canvas means nothing to a keyboard or a screen reader, so a clear button lies over each node.
const BOND = "kin or other bond";
// Each kind's color in style.css, and dashes that tell it apart without color.
const LINES = {
  loves: ["good"], "loyal to": ["accent", 11, 2], opposes: ["bad", 5, 4], hates: ["bad", 9, 3, 2, 3],
  fears: ["odd", 2, 3], craves: ["warm", 4, 1.5], "abstains from": ["warm", 2, 6],
  "balks at": ["odd", 7, 2, 1, 2, 1, 2], "has Sway over": ["good", 8, 7],
  "burned the bridge to": ["ink", 1, 1.5], "member of": ["edge"], [BOND]: ["soft"],
};
const SIDES = ["#3f8fd2", "#e08a1e", "#2fa37c", "#cc6699", "#8f72d6", "#b3a125", "#d4573f", "#38b2c4", "#8c6d4f", "#7fae3a"];
const SHAPES = { character: "circle", player: "circle", faction: "roundRect" };
const MOST_TIES_IN_WORDS = 16;
const SHORTEST_TIE_IN_WORDS = 130;
const NARROW = 560;
const ZIGZAG_ROW = 76;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const DARK = matchMedia("(prefers-color-scheme: dark)");
const lineOf = (kind) => (Object.hasOwn(LINES, kind) ? kind : BOND);
const shortened = (name) => (name.length > 22 ? [...name].slice(0, 21).join("") + "…" : name);

// On a phone a long row has no room for its names, so every other one is set half a row lower.
function zigzagged(spots) {
  const rows = [...new Set(Object.values(spots).map(([, y]) => y))].sort();
  const inRow = (y) => Object.values(spots).filter((spot) => spot[1] === y);
  if (rows.every((y) => inRow(y).length <= 5)) return { spots, height: 0 };
  const gap = Math.min(0.1, ...rows.slice(1).map((y, n) => y - rows[n]));
  const moved = ([x, y]) => [x, y + gap * (inRow(y).filter(([other]) => other < x).length % 2 ? 0.25 : -0.25)];
  const entries = Object.entries(spots).map(([name, spot]) => [name, moved(spot)]);
  return { spots: Object.fromEntries(entries), height: Math.round(ZIGZAG_ROW / gap) };
}

export default {
  template: `
    <div class="drawing">
      <div ref="frame" class="frame">
        <div ref="canvas" class="canvas" aria-hidden="true"/>
        <div v-memo="[buttons]" role="group" aria-label="People. The arrow keys move among them." @wheel.prevent="wheel">
          <button v-for="(node, n) in buttons" :key="node.name" type="button" class="node" :aria-label="node.name"
            :tabindex="n ? -1 : 0" :style="{ left: node.x + 'px', top: node.y + 'px' }"
            @click="$emit('pick', node.name)" @keydown="step($event, node)"
            @pointerenter="point(node.name)" @pointerleave="point()" @focus="point(node.name)" @blur="point()"/>
        </div>
      </div>
      <div class="legend">
        <span v-for="[kind, [color, ...dashes]] in legend">
          <svg width="26" height="8"><path d="M1 4H25" stroke-width="2" :stroke-dasharray="dashes.join()"
            :style="{ stroke: 'var(--' + color + ')' }"/></svg>{{ kind }}
        </span>
        <b v-if="note" role="status">{{ note }}</b>
      </div>
      <div class="zoom">
        <button aria-label="Zoom in" @click="zoom(1.6)">+</button>
        <button aria-label="Zoom out" @click="zoom(1 / 1.6)">−</button>
      </div>
    </div>`,
  props: { picked: { type: Array, default: () => [] } },
  emits: ["pick"],
  data: () => ({ buttons: [], legend: [], note: "" }),
  watch: {
    picked() {
      this.pointed = undefined;
      this.drawSoon();
    },
  },
  async mounted() {
    const { echarts } = await import("nicegui-echart");
    await document.fonts.load("12px Roboto");
    const axis = { show: false, min: 0, max: 1 };
    this.view = echarts.init(this.$refs.canvas, null, { width: 1, height: 1 });
    this.view.setOption({
      animation: false,
      grid: { left: 8, right: 8, top: 4, bottom: 18 },
      xAxis: axis,
      yAxis: { ...axis, inverse: true },
      dataZoom: ["xAxisIndex", "yAxisIndex"].map((axis) => (
        { type: "inside", [axis]: 0, filterMode: "none", minSpan: 15, preventDefaultMouseMove: false }
      )),
    });
    this.view.on("click", { dataType: "node" }, ({ dataIndex }) => this.$emit("pick", this.chart.nodes[dataIndex][0]));
    this.view.on("datazoom", () => this.placeButtons());
    DARK.addEventListener("change", () => this.drawSoon());
    new ResizeObserver(([{ contentRect: { width, height } }]) => {
      // Being hidden behind a scene, and shown again, is no reason to draw.
      if (!width || this.size === `${[width, height]}`) return;
      this.size = `${[width, height]}`;
      this.view.resize({ width, height });
      this.draw();
    }).observe(this.$refs.frame);
  },
  methods: {
    show(chart, lens) {
      if (lens !== this.lens) this.view?.dispatchAction({ type: "dataZoom", start: 0, end: 100 });
      Object.assign(this, { chart, lens, pointed: undefined });
      const kinds = new Set(chart.ties.map(([, , kind]) => lineOf(kind)));
      this.legend = Object.entries(LINES).filter(([kind]) => kinds.has(kind));
      this.note = !chart.nodes.length ? "Nobody fits these filters."
        : chart.left_out ? `${chart.left_out.toLocaleString("en")} more are left out, with their ties. Find anyone, or filter.` : "";
      this.draw();
    },
    point(name) {
      this.pointed = name;
      this.drawSoon();
    },
    // The rest of the page answers a click first, and a passing pointer draws nothing.
    drawSoon() {
      requestAnimationFrame(() => {
        clearTimeout(this.timer);
        this.timer = setTimeout(() => this.draw(), 80);
      });
    },

    draw() {
      if (!this.size || !this.chart) return;
      const { nodes, ties, statuses } = this.chart;
      const isNarrow = this.view.getWidth() < NARROW;
      const { spots, height } = isNarrow ? zigzagged(this.chart.spots) : this.chart;
      this.spots = spots;
      this.$refs.frame.style.minHeight = `${height ?? 0}px`;
      const colors = this.colors();
      const centers = this.pointed ? [this.pointed] : this.picked.filter((name) => Object.hasOwn(spots, name));
      const lit = new Set(ties.filter(([a, b]) => centers.includes(nodes[a][0]) || centers.includes(nodes[b][0])));
      const near = new Set([...centers, ...[...lit].flatMap(([a, b]) => [nodes[a][0], nodes[b][0]])]);
      const room = (this.view.getWidth() * this.view.getHeight()) / nodes.length;
      const [size, fontSize] = room < 9000 ? [10, 11] : room < 17000 ? [15, 12] : [22, 13];
      const isCramped = (name) => isNarrow && (!height || name.length > 14 || Math.abs(spots[name][0] - 0.5) > 0.38);
      const labelOf = (name) => (isCramped(name) ? shortened(name).replace(/ (?=\S+$)/, "\n") : shortened(name));
      const halo = { textBorderColor: colors.paper, textBorderWidth: isNarrow ? 2 : 4, fontFamily: "Roboto, sans-serif" };

      const data = nodes.map(([name, kind, side]) => {
        const [isPicked, isFar] = [this.picked.includes(name), centers.length && !near.has(name)];
        const status = Object.hasOwn(statuses, name) ? statuses[name] : "";
        const isGone = ["dead", "dissolved"].includes(status);
        const isBold = isPicked || kind === "faction" || kind === "player";
        return {
          value: spots[name],
          symbol: SHAPES[kind] ?? "diamond",
          // Where names would overlap, ECharts keeps that of the larger node.
          symbolSize: size + (isPicked ? 7 : isBold ? 4 : near.has(name) ? 1 : 0),
          itemStyle: {
            color: isGone ? colors.edge : side === null ? colors.card : SIDES[side % SIDES.length],
            borderColor: isPicked ? colors.ink : kind === "player" ? colors.warm : colors.soft,
            borderWidth: isPicked || kind === "player" ? 3 : side === null ? 1.2 : 0,
            opacity: isFar ? 0.4 : 1,
          },
          label: {
            formatter: () => labelOf(name) + (status && `\n(${status})`), opacity: isFar ? 0.6 : 1,
            fontWeight: isBold ? "bold" : "normal", fontStyle: kind === "ideal" ? "italic" : "normal",
          },
        };
      });

      const twins = {};
      const faint = centers.length ? 0.1 : Math.max(0.2, Math.min(0.9, 55 / ties.length));
      const links = ties.map((tie) => {
        const [source, target, kind] = tie;
        const [color, ...dashes] = LINES[lineOf(kind)];
        const nth = (twins[[source, target]] = (twins[[source, target]] ?? 0) + 1);
        const isLit = lit.has(tie);
        const [[x, y], [toX, toY]] = [source, target].map((end) => spots[nodes[end][0]]);
        const length = Math.hypot((toX - x) * this.view.getWidth(), (toY - y) * this.view.getHeight());
        return {
          source, target,
          symbol: ["none", isLit || faint > 0.4 ? "arrow" : "none"],
          lineStyle: {
            color: colors[color], type: dashes.length ? dashes : "solid", curveness: 0.16 * nth - 0.06,
            width: isLit ? 2 : 1.3, opacity: isLit ? 1 : faint,
          },
          label: isLit && lit.size <= MOST_TIES_IN_WORDS && length > SHORTEST_TIE_IN_WORDS && kind !== "member of"
            ? { ...halo, show: true, formatter: () => kind, color: colors[color], fontSize: 11 } : undefined,
        };
      });

      this.view.setOption({
        series: [{
          type: "graph", coordinateSystem: "cartesian2d", data, links, edgeSymbolSize: 8,
          label: { ...halo, show: true, position: "bottom", distance: 4, color: colors.ink, fontSize, lineHeight: fontSize + 1 },
          labelLayout: ({ dataType }) => ({ hideOverlap: dataType !== "edge" }),
          emphasis: { disabled: true },
        }],
      });
      this.placeButtons();
    },

    // A canvas cannot read the page's variables, which differ by light and dark.
    colors() {
      const { canvas } = this.$refs;
      const names = ["paper", "card", "ink", "soft", "edge", "accent", "warm", "good", "bad", "odd"];
      return Object.fromEntries(names.map((name) => {
        canvas.style.color = `var(--${name})`;
        return [name, getComputedStyle(canvas).color];
      }));
    },

    placeButtons() {
      if (!this.spots) return;
      this.buttons = Object.entries(this.spots).flatMap(([name, spot]) => {
        const [x, y] = this.view.convertToPixel("grid", spot);
        return x > 0 && y > 0 && x < this.view.getWidth() && y < this.view.getHeight() ? [{ name, x, y }] : [];
      });
      // Until it is zoomed, a finger on the graph scrolls the page.
      this.$refs.frame.style.touchAction = this.buttons.length < this.chart.nodes.length ? "none" : "pan-y";
    },
    step(event, from) {
      const way = ARROWS[event.key];
      if (!way) return;
      event.preventDefault();
      const ahead = (node) => (node.x - from.x) * way[0] + (node.y - from.y) * way[1];
      const cost = (node) => Math.hypot(node.x - from.x, node.y - from.y) ** 2 / ahead(node);
      const [next] = this.buttons.filter((node) => ahead(node) > 1).sort((a, b) => cost(a) - cost(b));
      event.target.parentNode.children[this.buttons.indexOf(next)]?.focus({ preventScroll: true });
    },
    wheel(event) {
      this.zoom(event.deltaY < 0 ? 1.1 : 1 / 1.1, event.target.ariaLabel);
    },
    zoom(factor, about = this.picked[0]) {
      const batch = this.view.getOption().dataZoom.map(({ start, end }, dataZoomIndex) => {
        const at = 100 * this.spots[about]?.[dataZoomIndex] || (start + end) / 2;
        const span = Math.max(15, Math.min(100, (end - start) / factor));
        const from = Math.max(0, Math.min(100 - span, at - ((at - start) * span) / (end - start)));
        return { dataZoomIndex, start: from, end: from + span };
      });
      this.view.dispatchAction({ type: "dataZoom", batch });
    },
  },
};
