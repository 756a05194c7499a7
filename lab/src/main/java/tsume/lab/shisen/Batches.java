package tsume.lab.shisen;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** Numbered trials, run on several threads and handed back in order. Only a few batches exist at any time. */
record Batches(int trials, int batchSize) {
    /** Enough that the other threads stay busy while one works on a slow batch. */
    private static final int BATCHES_PER_THREAD = 16;

    /**
     * Results and progress arrive on the caller's thread. Each batch makes its own worker on its own thread: workers
     * that last are packed together by the garbage collector, and then fight over cache lines.
     *
     * @param progress hears how many more trials are done
     */
    <R> void run(int threads, Supplier<IntFunction<R>> newWorker, ObjIntConsumer<R> results, IntConsumer progress) {
        int workers = Math.min(threads, (trials - 1) / batchSize + 1);
        // A size that cannot be dealt is refused here, on the caller's thread.
        var unused = newWorker.get();
        ExecutorService pool = Executors.newFixedThreadPool(workers);
        try {
            Queue<CompletableFuture<List<R>>> waiting = new ArrayDeque<>();
            int started = 0;
            for (int done = 0; done < trials; ) {
                while (started < trials && waiting.size() < workers * BATCHES_PER_THREAD) {
                    int first = started;
                    int size = Math.min(batchSize, trials - first);
                    waiting.add(CompletableFuture.supplyAsync(() -> runBatch(newWorker.get(), first, size), pool));
                    started += size;
                }
                List<R> batch = waiting.remove().join();
                for (R result : batch) {
                    results.accept(result, done++);
                }
                progress.accept(batch.size());
            }
        } finally {
            pool.shutdownNow();
        }
    }

    private static <R> List<R> runBatch(IntFunction<R> worker, int first, int size) {
        List<R> results = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            results.add(worker.apply(first + i));
        }
        return results;
    }
}
