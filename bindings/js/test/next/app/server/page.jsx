import { countHere, countInWorker } from "../answer.js";

export const dynamic = "force-dynamic";

export default async function Page() {
  return <output>{`${countHere()} ${await countInWorker()}`}</output>;
}
