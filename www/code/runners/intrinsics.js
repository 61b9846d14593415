// Undoes what a program does to the language's own objects, so that it does not outlive its run.

const TYPES = [Array, Function, Map, Number, Object, Set, String];
const OWNERS = [Math, ...TYPES, ...TYPES.map((type) => type.prototype)];

// Whatever is defined on these can be deleted again.
const { defineProperty } = Object;
/** @type {(owner: any, key: PropertyKey, descriptor: PropertyDescriptor) => any} */
const define = (owner, key, descriptor) =>
  defineProperty(owner, key, OWNERS.includes(owner) ? { ...descriptor, configurable: true } : descriptor);

/** @type {(owner: any, descriptors: any) => any} */
const defineAll = (owner, descriptors) =>
  Reflect.ownKeys(descriptors).reduce((_, key) => define(owner, key, descriptors[key]), owner);

const ORIGINALS = OWNERS.map((owner) => /** @type {any} */ (Object.getOwnPropertyDescriptors(owner)));

/** @returns {() => void} Puts every one of them back as it was. */
export function guardIntrinsics() {
  Object.assign(Object, { defineProperty: define, defineProperties: defineAll });
  return () => {
    for (let index = 0; index < OWNERS.length; index++)
      for (const key of Reflect.ownKeys(OWNERS[index])) {
        const [owner, originals] = [OWNERS[index], ORIGINALS[index]];
        if (!Reflect.getOwnPropertyDescriptor(originals, key)) Reflect.deleteProperty(owner, key);
        else if (Reflect.getOwnPropertyDescriptor(owner, key)?.value !== originals[key].value)
          Reflect.defineProperty(owner, key, originals[key]);
      }
  };
}
