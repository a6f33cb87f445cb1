"use client";

import { useEffect, useState } from "react";
import { countHere, countInWorker } from "../answer.js";

export default function Page() {
  const [count, setCount] = useState();
  useEffect(() => void countInWorker().then(setCount), []);
  return count ? <output>{`${countHere()} ${count}`}</output> : <p>{countHere()}</p>;
}
