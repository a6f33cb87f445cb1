// Frees the handles that a program drops. That happens between tasks, so never during a call.

type Free = (handle: number) => void;

const registry = new FinalizationRegistry<[Free, number]>(([free, handle]) => free(handle));

export function freeWhenCollected(owner: object, free: Free, handle: number): void {
  registry.register(owner, [free, handle], owner);
}

export function keepFromCollector(owner: object): void {
  registry.unregister(owner);
}
