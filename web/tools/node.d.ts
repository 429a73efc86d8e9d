// What the tools use of Node and of esbuild. They run in the build's cache folder, with its packages.

declare const process: { argv: string[]; exitCode: number; cwd(): string };
declare module "esbuild" {
  export function build(options: object): Promise<unknown>;
}
