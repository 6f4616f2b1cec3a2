async function count(body: ReadableStream<Uint8Array>, arrived: (bytes: number) => void): Promise<void> {
  const reader = body.getReader();
  for (let bytes = 0, part = await reader.read(); !part.done; part = await reader.read()) arrived((bytes += part.value.length));
}

export async function compile(url: string, arrived?: (bytes: number) => void, signal?: AbortSignal): Promise<WebAssembly.Module> {
  const response = await fetch(url, { priority: "low", signal });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  if (arrived) count(response.clone().body as ReadableStream<Uint8Array>, arrived).catch(() => {}); // compiling reports the failure
  // Streaming needs this type, and only a response that is not rebuilt keeps the browser's code cache.
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}
