/** Runs the formats and engines off the page's thread. */
import type { Order, Report } from "./messages.ts";
import { Session } from "./session.ts";

const scope = self as unknown as Pick<Worker, "postMessage" | "onmessage">;

const session = new Session((report: Report) => {
  const picture = report.kind === "frame" ? report.picture : undefined;
  scope.postMessage(report, picture ? [picture.states.buffer as ArrayBuffer] : []);
});

let lastOrder = Promise.resolve();
scope.onmessage = ({ data }: MessageEvent<Order>) => {
  lastOrder = lastOrder.then(() => session.obey(data)).catch(reportError);
};
