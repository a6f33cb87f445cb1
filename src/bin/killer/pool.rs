//! Works through many items on several threads, and delivers the results in order.
//!
//! Each worker takes its own next item under a lock, so no thread is woken to hand one over, and a
//! hard item never holds up others that were dealt with it. The costs that need spreading are
//! waking the caller and its system call, so it gets the results in bursts.

use crate::workers;
use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread;
use std::time::Duration;

/// The most items that are taken and not yet delivered. This bounds the memory.
const WINDOW: usize = 4096;
/// The rest between bursts, which is the most that a result is delayed.
const REST: Duration = Duration::from_millis(2);

/// Each thread calls `new_worker` once, and passes items to what that returns. `deliver` runs on
/// the caller's thread, which also does the work if no other can be started.
pub fn in_order<Item, Done: Send, Worker: FnMut(Item) -> Done>(
    items: impl Iterator<Item = Item> + Send,
    threads: usize,
    new_worker: impl Fn() -> Worker + Sync,
    mut deliver: impl FnMut(Vec<Done>) -> ControlFlow<()>,
) {
    let (take_place, places) = mpsc::sync_channel(WINDOW);
    let feed = Mutex::new(Feed { items: items.fuse().enumerate(), take_place });
    thread::scope(|scope| {
        let (feed, new_worker) = (&feed, &new_worker);
        let (sender, finished) = mpsc::channel();
        let mut gate = feed.lock().expect("no worker has started");
        let start = |(others, sender)| {
            workers::start(scope, others, move || _ = work(feed, new_worker(), sender))
        };
        if std::iter::repeat_n(sender, threads).enumerate().map_while(start).count() == 0 {
            let mut worker = new_worker();
            _ = gate.items.try_for_each(|(_, item)| deliver(vec![worker(item)]));
            return;
        }
        drop(gate);
        _ = collect(finished, places, deliver);
    });
}

struct Feed<Items> {
    items: Items,
    /// Blocks while the window is full, and fails once no more results are wanted.
    take_place: SyncSender<()>,
}

fn work<Item, Done>(
    feed: &Mutex<Feed<impl Iterator<Item = (usize, Item)>>>,
    mut worker: impl FnMut(Item) -> Done,
    sender: Sender<(usize, Done)>,
) -> Option<()> {
    loop {
        let mut feed = feed.lock().ok()?;
        feed.take_place.send(()).ok()?;
        let (index, item) = feed.items.next()?;
        drop(feed);
        sender.send((index, worker(item))).ok()?;
    }
}

fn collect<Done>(
    finished: Receiver<(usize, Done)>,
    places: Receiver<()>,
    mut deliver: impl FnMut(Vec<Done>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let (mut early, mut delivered) = (BTreeMap::new(), 0);
    while let Ok(first) = finished.recv() {
        early.extend(std::iter::once(first).chain(finished.try_iter()));
        let due: Vec<Done> = (delivered..).map_while(|index| early.remove(&index)).collect();
        delivered += due.len();
        places.iter().take(due.len()).for_each(drop);
        deliver(due)?;
        thread::sleep(REST);
    }
    ControlFlow::Continue(())
}
