// The types that most of the page speaks of, which a file can name without importing them.

type Children = import("preact").ComponentChildren;
type Said = import("./words/catalogue.js").Said;
type Fields = import("./ui/address.js").Fields;
type JobOptions = import("./engine/engine.js").JobOptions;
type Command = import("./ui/commands.js").Command;
type Commands = import("./ui/commands.js").Commands;
