"""Scripts for a page whose browser's storage fails."""

_IN_THE_WORKER = """
window.Worker = class extends Worker {
    constructor(address, options) {
        const own = new URL(address, location.href).href;
        const code = `let failures = TIMES;
            const open = indexedDB.open.bind(indexedDB);
            const deny = () => { throw new Error("denied") };
            indexedDB.open = name => failures-- > 0 ? deny() : open(name);
            const early = [], hold = event => early.push(event.data);
            addEventListener("message", hold);
            Object.defineProperty(self, "location", {value: new URL("${own}")});
            await import("${own}");
            removeEventListener("message", hold);
            for (const data of early) dispatchEvent(new MessageEvent("message", {data}));`;
        super(URL.createObjectURL(new Blob([code], {type: "text/javascript"})), options);
    }
};
"""


def failing_storage(times):
    return _IN_THE_WORKER.replace("TIMES", str(times))


NO_STORAGE = failing_storage("Infinity") + (
    "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied') }});"
)
