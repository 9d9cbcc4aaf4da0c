// What is marked, the steps that Undo takes back, and keeping both in the browser.
// Every mark is a count under an id. cardwright gives each as [size, count, whether it means harm].

const MOST_STEPS = 500;

// Gives null where the browser keeps nothing.
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(name)) ?? {};
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export class Marks {
  // With `isSent`, each change also waits in `unsent` until cardwright has recorded it.
  constructor(game, isSent) {
    this.name = `cardwright play ${game.id}`;
    this.isSent = isSent;
    this.given = {};
    this.learn(game.units);
    const stored = recall(this.name);
    this.isKept = stored !== null;
    // The steps of a roster that has since been changed elsewhere can no longer be taken back.
    const kept = stored?.stamp === game.stamp || stored?.unsent?.length ? stored : {};
    this.stamp = kept.stamp ?? game.stamp;
    this.changed = kept.changed ?? {};
    this.history = kept.history ?? [];
    this.unsent = kept.unsent ?? [];
  }

  learn(units) {
    for (const unit of units) Object.assign(this.given, unit.marks);
  }

  keep() {
    const { stamp, changed, unsent } = this;
    this.isKept = remember(this.name, { stamp, changed, unsent, history: this.history.slice(-MOST_STEPS) });
  }

  size(id) {
    return this.given[id]?.[0] ?? 0;
  }

  asGiven(id) {
    return this.given[id]?.[1] ?? 0;
  }

  isHarm(id) {
    return Boolean(this.given[id]?.[2]);
  }

  count(id) {
    return this.changed[id] ?? this.asGiven(id);
  }

  left(id) {
    return this.size(id) - this.count(id);
  }

  // The count before this game's first step.
  atStart(id) {
    return this.history.find((step) => id in step.before)?.before[id] ?? this.count(id);
  }

  // Makes one step for Undo. `unit` is the id of the unit on show, and `said` describes the step.
  set(counts, unit, said) {
    const changes = Object.entries(counts).filter(([id, count]) => count !== this.count(id));
    if (!changes.length) return;
    const before = Object.fromEntries(changes.map(([id]) => [id, this.count(id)]));
    const step = Math.random().toString(36).slice(2);
    this.history.push({ step, unit, said, before });
    this.change(Object.fromEntries(changes), { step });
  }

  undo() {
    const last = this.history.pop();
    this.change(last.before, { undoes: last.step });
    return last;
  }

  change(counts, step) {
    Object.assign(this.changed, counts);
    if (this.isSent) this.unsent.push({ counts, ...step });
    this.keep();
  }

  // The oldest unsent change is recorded, and these are its units as they now stand.
  confirm({ stamp, units }) {
    this.unsent.shift();
    this.learn(units);
    this.stamp = stamp;
    this.changed = Object.assign({}, ...this.unsent.map(({ counts }) => counts));
    this.keep();
  }

  // The oldest unsent change was refused. Those after it were made on top of it, and so go too.
  giveUp() {
    const refused = new Set(this.unsent.map(({ step }) => step));
    this.history = this.history.filter(({ step }) => !refused.has(step));
    this.unsent = [];
    this.changed = {};
    this.keep();
  }
}
