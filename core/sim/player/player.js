"use strict";
// Plays the timelines that core/sim/player/timeline.cpp writes. A time is a share of the duration.

const element = (id) => document.getElementById(id);
const timelines = [...document.querySelectorAll('script[type="application/json"]')].map((s) => JSON.parse(s.text));
const INK = "#1f2430";
const state = { timeline: null, drawBody: null, share: 0, playing: false, zoom: 1, pan: [0, 0] };

const brief = (number, digits = 4) => String(Number(number.toPrecision(digits)));
const counted = (count, noun, plural = noun + "s") => `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
const angleOf = ([p, q]) => 2 * Math.atan2(q, p);

/** Of rows that begin with their time, the index of the last that is not after `share`, or -1. */
function indexAt(rows, share) {
  let [low, high] = [0, rows.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (rows[middle][0] <= share) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

const rowAt = (rows, share) => rows[indexAt(rows, share)];

function bodyAt(track, share) {
  const i = indexAt(track.keys, share);
  if (i < 0) return null;
  const [start, x, y, generation, outline] = track.keys[i];
  const [end, nextX, nextY] = track.keys[i + 1] ?? [Infinity, x, y];
  const part = (share - start) / (end - start);
  const age = (share - track.keys[0][0]) * state.timeline.duration;
  return { x: x + (nextX - x) * part, y: y + (nextY - y) * part, generation, outline, age };
}

// Bodies. Each painter draws one of radius 1, which is `pixels` wide on the screen, and stops at parts too small to see.

/** Of a circle, sector or polygon in the form of a case file. */
function pathOf(shape) {
  const path = new Path2D();
  if (shape.type === "Polygon") {
    for (const corner of shape.coordinates[0]) path.lineTo(...corner);
  } else if (shape.from) {
    const [from, to] = [shape.from, shape.to].map(([x, y]) => Math.atan2(y, x));
    path.moveTo(...shape.center);
    path.arc(...shape.center, shape.radius, from, to);
  } else {
    path.arc(...shape.center, shape.radius, 0, 2 * Math.PI);
  }
  path.closePath();
  return path;
}

function colourOf(body, level) {
  const hue = 48 + 47 * Math.log2(body.generation) + 24 * level;
  return `hsl(${hue} 80% ${level % 2 ? 80 : 66}%)`;
}

function paint(pen, path, colour, pixels) {
  pen.fillStyle = colour;
  pen.fill(path);
  if (pixels < 3) return;
  pen.lineWidth = Math.min(0.05, 1.5 / pixels);
  pen.stroke(path);
}

function facePainter({ outline, mouth, eyeSize, spins }) {
  const [outlinePath, mouthPath] = [outline, mouth].map(pathOf);
  const pupil = pathOf({ center: [eyeSize, 0], radius: 0.8 * eyeSize });
  function drawPart(pen, body, pixels, number, level) {
    const isFace = number <= body.generation;
    paint(pen, outlinePath, isFace ? colourOf(body, level) : "#fff", pixels);
    pen.fillStyle = INK;
    if (pixels < 2.5) return;
    pen.fill(isFace ? mouthPath : pupil);
    if (!isFace || 2 * level >= spins.length) return;
    for (const side of [0, 1]) {
      pen.save();
      pen.transform(eyeSize, 0, 0, eyeSize, side ? eyeSize : -eyeSize, 0);
      pen.rotate(((spins[2 * level + side] * body.age) % 360) * (Math.PI / 180));
      drawPart(pen, body, pixels * eyeSize, 2 * number + side, level + 1);
      pen.restore();
    }
  }
  return (pen, body, pixels) => drawPart(pen, body, pixels, 1, 0);
}

function clusterPainter({ parts }) {
  const placed = parts.map((part, number) => {
    const { at = [0, 0], turn = [1, 0] } = part.pose ?? {};
    const path = new Path2D();
    path.addPath(pathOf(part), new DOMMatrix().translate(...at).rotate(angleOf(turn) * (180 / Math.PI)));
    const size = part.radius ?? Math.hypot(...part.coordinates[0][0]);
    return { path, size, level: 32 - Math.clz32((number + 2) / 3) };
  });
  return (pen, body, pixels) => {
    for (const { path, size, level } of placed.slice(0, body.outline)) {
      if (size * pixels < 0.4) break;
      paint(pen, path, colourOf(body, level / 4), size * pixels < 2 ? 0 : pixels);
    }
  };
}

// The two canvases.

function penFor(canvas) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  return { pen, width, height };
}

/** From the timeline's units to the screen, with y upwards. */
function viewOf(width, height) {
  const { boxes, unit } = state.timeline;
  const [wide, tall] = [1, 2].map((side) => boxes.reduce((most, box) => Math.max(most, box[side] / unit), 1e-9));
  const scale = state.zoom * Math.min((width - 16) / wide, (height - 16) / tall);
  return { scale, left: (width - scale * wide) / 2 + state.pan[0], bottom: (height + scale * tall) / 2 + state.pan[1] };
}

/** Returns the bodies that have come in. */
function drawBox() {
  const { pen, width, height } = penFor(element("box"));
  const { timeline, share } = state;
  const { scale, left, bottom } = viewOf(width, height);
  const [wide, tall] = rowAt(timeline.boxes, share).slice(1).map((side) => (side / timeline.unit) * scale);
  [pen.fillStyle, pen.strokeStyle, pen.lineJoin] = ["#fff", INK, "round"];
  pen.fillRect(left, bottom - tall, wide, tall);
  pen.strokeRect(left - 0.5, bottom - tall - 0.5, wide + 1, tall + 1);

  const pixels = Math.max((timeline.radius / timeline.unit) * scale, 1);
  const isInView = (place, extent) => place > -5 * pixels && place < extent + 5 * pixels;
  return timeline.tracks.flatMap((track) => {
    const body = bodyAt(track, share);
    if (!body) return [];
    const [x, y] = [left + body.x * scale, bottom - body.y * scale];
    if (isInView(x, width) && isInView(y, height)) {
      pen.save();
      pen.transform(pixels, 0, 0, -pixels, x, y);
      pen.rotate(angleOf(track.turn));
      state.drawBody(pen, body, pixels);
      pen.restore();
    }
    return [body];
  });
}

const PLOT = { left: 76, right: 8, top: 8, bottom: 20 };

function drawPlot() {
  const { pen, width, height } = penFor(element("plot"));
  const { totals, duration } = state.timeline;
  const most = Math.max(...totals.map((row) => row[1])) || 1;
  const xOf = (share) => PLOT.left + share * (width - PLOT.left - PLOT.right);
  const yOf = (energy) => PLOT.top + (1 - energy / most) * (height - PLOT.top - PLOT.bottom);
  const line = (colour, thickness, points) => {
    [pen.strokeStyle, pen.lineWidth] = [colour, thickness];
    pen.beginPath();
    for (const [share, energy] of points) pen.lineTo(xOf(share), yOf(energy));
    pen.stroke();
  };
  [pen.font, pen.fillStyle, pen.textBaseline, pen.textAlign] = ["12px system-ui, sans-serif", "#5b6472", "middle", "right"];
  for (const energy of [0, most / 2, most]) {
    line("#d8dde6", 1, [[0, energy], [1, energy]]);
    pen.fillText(brief(energy), PLOT.left - 6, yOf(energy));
  }
  for (const [share, align] of [[0, "left"], [0.5, "center"], [1, "right"]]) {
    pen.textAlign = align;
    pen.fillText(`${brief(share * duration)} s`, xOf(share), height - 7);
  }
  line("#2563c9", 2, totals.flatMap((row, i) => [[row[0], totals[Math.max(i - 1, 0)][1]], row]));
  line("#d9480f", 1.5, [[state.share, 0], [state.share, most]]);
}

function describe(bodies) {
  const { timeline, share } = state;
  const [, energy, collisions, wallHits] = rowAt(timeline.totals, share);
  const highest = bodies.reduce((most, body) => Math.max(most, body.generation), 0);
  element("status").textContent = [
    `box ${rowAt(timeline.boxes, share).slice(1).map((side) => brief(side)).join(" × ")}`,
    counted(bodies.length, "body", "bodies"),
    counted(collisions, "collision"),
    counted(wallHits, "wall hit"),
    `highest generation ${highest.toLocaleString("en")}`,
  ].join(" · ");
  element("energy").textContent = brief(energy, 8) + (timeline.growingMass ? ", which rises as the masses grow" : "");
  element("clock").textContent = `${brief(share * timeline.duration, 3)} / ${brief(timeline.duration)} s`;
}

function draw() {
  element("scrub").value = state.share;
  element("play").textContent = state.playing ? "Pause" : "Play";
  describe(drawBox());
  drawPlot();
}

// Controls.

function change(changes) {
  Object.assign(state, changes);
  draw();
}

const seek = (share) => change({ share: Math.min(Math.max(share, 0), 1) || 0, playing: false });
const toggle = () => change({ playing: !state.playing, share: state.share < 1 ? state.share : 0 });

function show(timeline, playing) {
  element("name").textContent = timeline.name;
  element("error").textContent = timeline.error && `The run ends early: ${timeline.error}`;
  document.title = `${timeline.name} · graze simulate`;
  const drawBody = (timeline.body.parts ? clusterPainter : facePainter)(timeline.body);
  change({ timeline, drawBody, share: 0, playing, zoom: 1, pan: [0, 0] });
}

/** A run plays in real time, but takes from 2 seconds to 2 minutes. */
function tick(before, now) {
  if (state.playing) {
    const seconds = Math.min(Math.max(state.timeline.duration, 2), 120) / element("pace").value;
    const share = Math.min(state.share + Math.min((now - before) / 1000, 0.5) / seconds, 1);
    change({ share, playing: share < 1 });
  }
  requestAnimationFrame((next) => tick(now, next));
}

function zoomAtPointer(event) {
  event.preventDefault();
  const zoom = Math.min(Math.max(state.zoom * Math.exp(-event.deltaY / 400), 1), 1e4);
  const pointer = [event.offsetX - event.target.clientWidth / 2, event.offsetY - event.target.clientHeight / 2];
  change({ zoom, pan: pointer.map((at, axis) => at + ((state.pan[axis] - at) * zoom) / state.zoom) });
}

function seekAtPointer(event) {
  if (event.buttons) seek((event.offsetX - PLOT.left) / (event.target.clientWidth - PLOT.left - PLOT.right));
}

element("play").onclick = toggle;
element("scrub").oninput = (event) => seek(event.target.valueAsNumber);
element("timelines").onchange = (event) => show(timelines[event.target.selectedIndex], true);
element("plot").onpointerdown = element("plot").onpointermove = seekAtPointer;
element("box").onwheel = zoomAtPointer;
element("box").ondblclick = () => change({ zoom: 1, pan: [0, 0] });
element("box").onpointermove = (event) => {
  if (event.buttons) change({ pan: [state.pan[0] + event.movementX, state.pan[1] + event.movementY] });
};
onkeydown = (event) => {
  if (event.key !== " " || event.target.matches("button, select")) return;
  event.preventDefault();
  toggle();
};
onresize = draw;

for (const timeline of timelines) element("timelines").add(new Option(timeline.name));
element("timelines").hidden = timelines.length < 2;
show(timelines[0], !matchMedia("(prefers-reduced-motion)").matches);
// A link that ends in #t=2.5 opens paused at that time.
const linkedTime = new URLSearchParams(location.hash.slice(1)).get("t");
if (linkedTime !== null) seek(linkedTime / state.timeline.duration);
requestAnimationFrame((now) => tick(now, now));
