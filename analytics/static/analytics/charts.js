// The dashboards' charts, in the page's own colours: dots with intervals, lines over time, bars and a heat map.
const ROW_HEIGHT = 25;
const PICTURE_WIDTH = 900;
const PRINT_WIDTH = 640;
const SYMBOLS = ["circle", "square", "diamond", "triangle-up", "x", "star"];

// A row with too few games to be ranked is neither best nor worst, so it comes last both ways.
const byRank = (sign) => (a, b) => (a.rank === null) - (b.rank === null) || sign * (a.rank - b.rank) || b.count - a.count;
const orders = { best: byRank(-1), worst: byRank(1), most: (a, b) => b.count - a.count, given: () => 0 };

// Plotly reads tags in labels, and players type names.
const asText = (name) => name.replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/>/g, "&gt;");
const shorten = (name, length) => (name.length > length ? `${name.slice(0, length - 1).trimEnd()}…` : name);

function written(value, metric) {
  if (metric.unit === "%") return `${value.toFixed(1)}%`;
  return metric.unit === "rating" ? value.toFixed(0) : `${value < 0 ? "−" : "+"}${Math.abs(value).toFixed(1)}`;
}

function describe(point, metric) {
  const lines = [
    `<b>${asText(point.name)}</b>`,
    `${written(point.value, metric)}, count ${point.count.toLocaleString("en")}`,
    `95% interval ${written(point.low, metric)} to ${written(point.high, metric)}`,
  ];
  if (point.rank === null) lines.push("Too few games to rank");
  else if (metric.isAdjusted) lines.push(`Adjusted ${written(point.rank, metric)}`);
  return lines.join("<br>");
}

const bars = (points, color) => ({
  array: points.map((point) => point.high - point.value),
  arrayminus: points.map((point) => point.value - point.low),
  color,
  thickness: 1.5,
  width: 3,
});

function valueAxis(metric, colour) {
  const ticksuffix = metric.unit === "%" ? "%" : "";
  return { ticksuffix, color: colour("muted"), gridcolor: colour("line"), zeroline: false, fixedrange: true, automargin: true };
}

const nameAxis = (names, length) => ({
  tickvals: names.map((_, place) => place),
  ticktext: names.map((name) => asText(shorten(name, length))),
  ticklabelstandoff: 6,
  automargin: true,
  showgrid: false,
  zeroline: false,
  fixedrange: true,
});

const evenLine = (metric, colour, place) =>
  metric.even === null ? [] : [{ type: "line", line: { color: colour("edge"), dash: "dot", width: 1.5 }, ...place }];

function dots({ figures, metric, order, colour, narrow }) {
  const points = metric.points
    .map(([place, count, value, low, high, rank]) => ({ name: figures.names[place], count, value, low, high, rank }))
    .sort(orders[order])
    .slice(0, figures.shown);
  const rows = points.map((_, row) => row);
  const measured = {
    x: points.map((point) => point.value),
    y: rows,
    mode: "markers",
    marker: { color: colour("accent"), size: 9, symbol: points.map((point) => (point.rank === null ? "circle-open" : "circle")) },
    error_x: bars(points, colour("accent")),
    hovertext: points.map((point) => describe(point, metric)),
    hoverinfo: "text",
  };
  const adjusted = {
    x: points.map((point) => (metric.isAdjusted ? point.rank : null)),
    y: rows,
    mode: "markers",
    marker: { color: colour("warn"), size: 8, symbol: "diamond" },
    hoverinfo: "skip",
  };
  const title = metric.title + (metric.unit === "points" ? ", in points" : "");
  const layout = {
    height: points.length * ROW_HEIGHT + 56,
    margin: { l: 0, r: 12, t: 4, b: 48 },
    showlegend: false,
    hovermode: "y",
    xaxis: { ...valueAxis(metric, colour), title: { text: title, font: { size: 12 } } },
    yaxis: { ...nameAxis(points.map((point) => point.name), narrow ? 24 : 60), range: [points.length - 0.5, -0.5] },
    shapes: evenLine(metric, colour, { x0: metric.even, x1: metric.even, yref: "paper", y0: 0, y1: 1 }),
  };
  return { traces: [measured, adjusted], layout, isEmpty: !points.length };
}

function lines({ figures, metric, colour, narrow }) {
  const alone = metric.lines.length === 1;
  const traces = metric.lines.map(([name, rows], number) => {
    const points = rows.map(([period, count, value, low, high]) => ({ name: `${name}, ${period}`, period, count, value, low, high }));
    const color = colour(`series-${number % SYMBOLS.length}`);
    return {
      name: asText(shorten(name, narrow ? 44 : 60)),
      x: points.map((point) => point.period),
      y: points.map((point) => point.value),
      mode: "lines+markers",
      line: { color, width: 2 },
      marker: { color, size: 7, symbol: SYMBOLS[number % SYMBOLS.length] },
      // The bars of several lines would hide one another, so theirs are in the hover text and the table.
      error_y: { ...bars(points, color), visible: alone },
      hovertext: points.map((point) => describe(point, metric)),
      hoverinfo: "text",
    };
  });
  const layout = {
    height: alone ? 280 : narrow ? 440 : 380,
    margin: { l: 0, r: 12, t: 8, b: 24 },
    showlegend: !alone,
    legend: { orientation: "h", yanchor: "bottom", y: 1.02 },
    hovermode: "closest",
    xaxis: {
      type: "category",
      categoryorder: "array",
      categoryarray: figures.periods,
      nticks: narrow ? 4 : 13,
      color: colour("muted"),
      showgrid: false,
      automargin: true,
      fixedrange: true,
    },
    yaxis: { ...valueAxis(metric, colour), rangemode: metric.even === null ? "tozero" : "normal" },
    shapes: evenLine(metric, colour, { y0: metric.even, y1: metric.even, xref: "paper", x0: 0, x1: 1 }),
  };
  return { traces, layout, isEmpty: traces.every((trace) => !trace.x.length) };
}

function shareBars({ figures: { names, values, isChange }, colour, narrow }) {
  const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
  const forText = (most - least) * (narrow ? 0.4 : 0.1);
  const trace = {
    type: "bar",
    orientation: "h",
    x: values,
    y: names.map((_, row) => row),
    text: values.map((value) => written(value, { unit: isChange ? "points" : "%" })),
    textposition: "outside",
    constraintext: "none",
    cliponaxis: false,
    marker: { color: values.map((value) => colour(value < 0 ? "series-1" : "series-0")) },
    hovertext: names.map(asText),
    hoverinfo: "text",
  };
  const layout = {
    height: names.length * (ROW_HEIGHT + 3) + 12,
    margin: { l: 0, r: 12, t: 4, b: 8 },
    xaxis: { visible: false, fixedrange: true, range: [least && least - forText, most + forText] },
    yaxis: { ...nameAxis(names, narrow ? 22 : 48), range: [names.length - 0.5, -0.5] },
  };
  return { traces: [trace], layout };
}

const inLines = (name) => name.match(/\S.{0,9}(?=\s|$)|\S+/g).slice(0, 3).map((line) => asText(shorten(line, 12))).join("<br>");

function heat({ figures: { rows, columns, cells }, colour, narrow }) {
  const each = (read, missing) => cells.map((row, y) => row.map((cell, x) => (cell ? read(cell, y, x) : missing)));
  const trace = {
    type: "heatmap",
    z: each(([, pulled]) => pulled, null),
    text: each(([rate, , count]) => `<b>${rate.toFixed(0)}${narrow ? "" : "%"}</b><br>${count}`, ""),
    texttemplate: "%{text}",
    textfont: { color: colour("text"), size: narrow ? 9 : 12 },
    hovertext: each(([rate], y, x) => `${asText(rows[y])} against ${asText(columns[x])}: ${rate.toFixed(1)}%`, ""),
    hoverinfo: "text",
    hoverongaps: false,
    colorscale: [[0, colour("behind")], [0.5, colour("sunken")], [1, colour("ahead")]],
    zmin: 35,
    zmax: 65,
    xgap: 2,
    ygap: 2,
    showscale: false,
  };
  const layout = {
    height: rows.length * (narrow ? 32 : 44) + (narrow ? 110 : 60),
    margin: { l: 0, r: 12, t: 4, b: 4 },
    xaxis: { ...nameAxis(columns, 15), ...(narrow ? { tickangle: -90 } : { tickangle: 0, ticktext: columns.map(inLines) }), ticks: "" },
    yaxis: { ...nameAxis(rows, narrow ? 15 : 36), ticks: "", range: [rows.length - 0.5, -0.5] },
  };
  return { traces: [trace], layout };
}

// A picture has to stand alone, so it says what it shows and where it came from.
function savePicture({ traces, layout }, title, lines) {
  const above = 48 + 20 * lines.length + (layout.showlegend ? 60 : 0);
  const subtitle = { text: lines.map(asText).join("<br>"), font: { size: 13 } };
  const framed = {
    ...layout,
    title: { text: `<b>${asText(title)}</b>`, subtitle, font: { size: 20 }, x: 0.02, y: 1, yanchor: "top", pad: { t: 18 } },
    margin: { l: 24, r: 32, t: above + 16, b: layout.margin.b + 16 },
  };
  const filename = `${title} ${lines[0].replace(location.host, "")}`.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 90).replace(/-$/, "");
  const size = { width: PICTURE_WIDTH, height: layout.height + above + 32, scale: 2 };
  return Plotly.downloadImage({ data: traces, layout: framed }, { format: "png", filename, ...size });
}

function start(panel) {
  const figures = JSON.parse(panel.querySelector("script").textContent);
  const [chart, meaning, save] = [".chart", "[data-meaning]", "[data-save]"].map((part) => panel.querySelector(part));
  function figure(width) {
    const metric = figures.metrics?.[panel.querySelector("[data-metric]").value];
    const order = panel.querySelector("[data-order]")?.value;
    const style = getComputedStyle(chart);
    const colour = (name) => style.getPropertyValue(`--${name}`).trim();
    const narrow = width < 560;
    const make = { dots, lines, heat, bars: shareBars }[panel.dataset.chart];
    const { traces, layout, isEmpty } = make({ figures, metric, order, colour, narrow });
    if (metric) meaning.textContent = metric.meaning + (isEmpty ? " There are too few games for it yet." : "");
    const look = {
      width,
      font: { family: style.fontFamily, color: colour("text"), size: narrow ? 11 : 13 },
      paper_bgcolor: colour("panel"),
      plot_bgcolor: colour("panel"),
      dragmode: false,
      hoverlabel: { bgcolor: colour("panel"), bordercolor: colour("edge"), font: { color: colour("text") }, align: "left" },
    };
    return { traces, layout: { ...look, ...layout }, metric };
  }
  function draw(width = chart.clientWidth) {
    const { traces, layout } = figure(width);
    Plotly.react(chart, traces, layout, { displayModeBar: false });
  }
  save?.addEventListener("click", () => {
    const { metric, ...drawn } = figure(PICTURE_WIDTH);
    const title = metric ? document.querySelector("h1").textContent.trim() : panel.querySelector("h2").textContent;
    savePicture(drawn, title, [`${save.dataset.save} · ${location.host}`, metric?.title ?? meaning.textContent]);
  });
  panel.addEventListener("change", () => draw());
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => draw(matchMedia("print").matches ? PRINT_WIDTH : undefined));
  addEventListener("beforeprint", () => draw(PRINT_WIDTH));
  addEventListener("afterprint", () => draw());
  addEventListener("resize", () => matchMedia("print").matches || chart.clientWidth === chart.layout.width || draw());
  draw();
}

const startAll = () => document.querySelectorAll("[data-chart]").forEach(start);
if (window.Plotly) startAll();
else document.getElementById("plotly").addEventListener("load", startAll);
