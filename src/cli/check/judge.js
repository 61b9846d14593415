// Loaded before a program, to give it what a judge's Node has: its input in whatever file it reads, and LeetCode's queues.

const fs = require("node:fs");
const Module = require("node:module");

const isMissing = (file) => typeof file !== "number" && !fs.existsSync(file);
for (const [owner, names] of [
  [fs, ["readFileSync", "readFile", "createReadStream"]],
  [fs.promises, ["readFile"]],
])
  for (const name of names) {
    const plain = owner[name];
    owner[name] = (file, ...rest) => plain(file && isMissing(file) ? "input.txt" : file, ...rest);
  }

class Deque {
  #items = new Map();
  #first = 0;
  static fromArray = (items) => new Deque(items);
  constructor(items = []) {
    for (const item of items) this.pushBack(item);
  }
  size = () => this.#items.size;
  isEmpty = () => !this.size();
  front = () => this.#items.get(this.#first) ?? null;
  back = () => this.#items.get(this.#first + this.size() - 1) ?? null;
  pushFront = (item) => this.#items.set(--this.#first, item) && this;
  pushBack = (item) => this.#items.set(this.#first + this.size(), item) && this;
  popFront = () => (this.size() ? this.#take(this.#first++) : null);
  popBack = () => (this.size() ? this.#take(this.#first + this.size() - 1) : null);
  toArray = () => Array.from({ length: this.size() }, (_, index) => this.#items.get(this.#first + index));
  clear = () => this.#items.clear();
  #take(place) {
    const item = this.#items.get(place);
    this.#items.delete(place);
    return item;
  }
}

class Queue extends Deque {
  static fromArray = (items) => new Queue(items);
  enqueue = this.pushBack;
  push = this.pushBack;
  dequeue = this.popFront;
  pop = this.popFront;
}

class PriorityQueue {
  #heap = [];
  #compare;
  static fromArray = (items, compare) => new PriorityQueue(compare, items);
  constructor(compare, items = []) {
    this.#compare = compare;
    for (const item of items) this.enqueue(item);
  }
  size = () => this.#heap.length;
  isEmpty = () => !this.size();
  front = () => this.#heap[0] ?? null;
  toArray = () => [...this.#heap].sort(this.#compare);
  clear = () => this.#heap.splice(0);
  enqueue = (item) => {
    const heap = this.#heap;
    let at = heap.length;
    for (; at && this.#compare(heap[(at - 1) >> 1], item) > 0; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
    heap[at] = item;
    return this;
  };
  dequeue = () => {
    const [heap, first] = [this.#heap, this.front()];
    const last = heap.pop();
    let at = 0;
    for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
      if (child + 1 < heap.length && this.#compare(heap[child], heap[child + 1]) > 0) child++;
      if (!(this.#compare(last, heap[child]) > 0)) break;
      heap[at] = heap[child];
    }
    if (heap.length) heap[at] = last;
    return first;
  };
  push = this.enqueue;
  pop = this.dequeue;
}

const ordered = (sign) =>
  class extends PriorityQueue {
    constructor(by = (item) => item, items = []) {
      super(by.compare ?? ((one, other) => (by(one) < by(other) ? -sign : sign)), items);
    }
  };
const queues = { Deque, Queue, PriorityQueue, MinPriorityQueue: ordered(1), MaxPriorityQueue: ordered(-1) };
Object.assign(globalThis, queues);

const plainRequire = Module.prototype.require;
Module.prototype.require = function (name) {
  return name.startsWith("@datastructures-js/") ? queues : plainRequire.call(this, name);
};
// LeetCode has lodash too. Here it must be installed beside the source.
Object.defineProperty(globalThis, "_", {
  configurable: true,
  get: () => require("lodash"),
  set: (value) => Object.defineProperty(globalThis, "_", { value, writable: true }),
});
