// The chart of cards: a dot and an interval for each, in the page's own colours.
const CARDS_SHOWN = 15;
const ROW_HEIGHT = 25;

const figures = JSON.parse(document.getElementById("chart-figures").textContent);
const chart = document.getElementById("card-chart");
const metricChoice = document.getElementById("chart-metric");
const orderChoice = document.getElementById("chart-order");

// A card with too few games to be ranked is neither best nor worst, so it comes last both ways.
const byRank = (sign) => (a, b) =>
  (a.adjusted === null) - (b.adjusted === null) || sign * (a.adjusted - b.adjusted) || b.count - a.count;
const orders = { best: byRank(-1), worst: byRank(1), most: (a, b) => b.count - a.count };

// Plotly reads tags in labels, and players type card names.
const asText = (name) => name.replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/>/g, "&gt;");
const shorten = (name, length) => (name.length > length ? `${name.slice(0, length - 1).trimEnd()}…` : name);

function chosenCards(metric) {
  return metric.points
    .map(([place, count, value, low, high, adjusted]) => ({ name: figures.cards[place], count, value, low, high, adjusted }))
    .sort(orders[orderChoice.value])
    .slice(0, CARDS_SHOWN);
}

function describe(card, metric) {
  const write = (value) =>
    metric.isDifference ? `${value < 0 ? "−" : "+"}${Math.abs(value * 100).toFixed(1)}` : `${(value * 100).toFixed(1)}%`;
  return [
    `<b>${asText(card.name)}</b>`,
    `${metric.title} ${write(card.value)}, count ${card.count.toLocaleString("en")}`,
    `95% interval ${write(card.low)} to ${write(card.high)}`,
    card.adjusted === null ? "Too few games to rank" : `Adjusted ${write(card.adjusted)}`,
  ].join("<br>");
}

function draw() {
  const metric = figures.metrics[metricChoice.value];
  const cards = chosenCards(metric);
  const rows = cards.map((_, row) => row);
  const style = getComputedStyle(chart);
  const colour = (name) => style.getPropertyValue(`--${name}`).trim();
  const narrow = chart.clientWidth < 560;
  const even = metric.isDifference ? 0 : 50;
  const shortfall = cards.length ? "" : " No card has enough games for it yet.";
  document.getElementById("chart-meaning").textContent = metric.meaning + shortfall;

  const measured = {
    x: cards.map((card) => card.value * 100),
    y: rows,
    mode: "markers",
    marker: { color: colour("accent"), size: 9 },
    error_x: {
      array: cards.map((card) => (card.high - card.value) * 100),
      arrayminus: cards.map((card) => (card.value - card.low) * 100),
      color: colour("accent"),
      thickness: 1.5,
      width: 3,
    },
    hovertext: cards.map((card) => describe(card, metric)),
    hoverinfo: "text",
  };
  const adjusted = {
    x: cards.map((card) => (card.adjusted === null ? null : card.adjusted * 100)),
    y: rows,
    mode: "markers",
    marker: { color: colour("warn"), size: 8, symbol: "diamond" },
    hoverinfo: "skip",
  };
  const layout = {
    width: chart.clientWidth,
    height: cards.length * ROW_HEIGHT + 56,
    margin: { l: 0, r: 12, t: 4, b: 48 },
    font: { family: style.fontFamily, color: colour("text"), size: narrow ? 11 : 13 },
    paper_bgcolor: colour("panel"),
    plot_bgcolor: colour("panel"),
    showlegend: false,
    dragmode: false,
    hovermode: "y",
    hoverlabel: { bgcolor: colour("panel"), bordercolor: colour("edge"), font: { color: colour("text") }, align: "left" },
    xaxis: {
      title: { text: `${metric.title}${metric.isDifference ? ", in points" : " win rate"}`, font: { size: 12 } },
      ticksuffix: metric.isDifference ? "" : "%",
      color: colour("muted"),
      gridcolor: colour("line"),
      zeroline: false,
      fixedrange: true,
    },
    yaxis: {
      tickvals: rows,
      ticktext: cards.map((card) => asText(shorten(card.name, narrow ? 21 : 44))),
      ticklabelstandoff: 6,
      range: [cards.length - 0.5, -0.5],
      automargin: true,
      showgrid: false,
      zeroline: false,
      fixedrange: true,
    },
    shapes: [{ type: "line", x0: even, x1: even, yref: "paper", y0: 0, y1: 1, line: { color: colour("edge"), dash: "dot", width: 1.5 } }],
  };
  Plotly.react(chart, [measured, adjusted], layout, { displayModeBar: false });
}

function start() {
  metricChoice.addEventListener("change", draw);
  orderChoice.addEventListener("change", draw);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", draw);
  addEventListener("resize", () => chart.clientWidth !== chart.layout.width && draw());
  draw();
}

if (window.Plotly) start();
else document.getElementById("plotly").addEventListener("load", start);
