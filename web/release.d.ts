/** Written by the build: the release's name, the folder of its scripts, and the integrity hash of every asset. */
declare const RELEASE: { version: string; app: string; assets: Record<string, string> };
