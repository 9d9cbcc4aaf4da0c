// What is crossed off, its history, and keeping both in the browser.
// A track's state is the indexes of its crossed boxes, or one number for a scale or a figure.

class Marks {
  constructor(game) {
    this.game = game;
    this.name = `cardwright ${game.id}`;
    this.isKept = true;
    this.load();
  }

  load() {
    let kept = null;
    try {
      kept = JSON.parse(localStorage.getItem(this.name));
    } catch {
      this.isKept = false;
    }
    this.changed = kept?.changed ?? {};
    this.history = kept?.history ?? [];
  }

  keep() {
    try {
      localStorage.setItem(this.name, JSON.stringify({ changed: this.changed, history: this.history.slice(-500) }));
    } catch {
      this.isKept = false;
    }
  }

  atStart(id) {
    return this.game.tracks[id].crossed ?? 0;
  }

  count(id) {
    const state = this.changed[id] ?? this.atStart(id);
    return Array.isArray(state) ? state.length : state;
  }

  indexes(id) {
    const state = this.changed[id];
    return Array.isArray(state) ? state : Array.from({ length: this.count(id) }, (_, index) => index);
  }

  set(id, state, unit) {
    this.history.push({ id, unit, before: this.changed[id] ?? null });
    this.changed[id] = state;
    this.keep();
  }

  // Cross off one box, or clear it. With `asRun`, those before it are crossed too, or those after it cleared.
  toggle(id, index, asRun, unit) {
    const crossed = this.indexes(id);
    const wasCrossed = crossed.includes(index);
    if (asRun) this.set(id, wasCrossed ? index : index + 1, unit);
    else this.set(id, wasCrossed ? crossed.filter((each) => each !== index) : [...crossed, index], unit);
  }

  undo() {
    const step = this.history.pop();
    if (step.before === null) delete this.changed[step.id];
    else this.changed[step.id] = step.before;
    this.keep();
    return step;
  }
}
