package tsume.lab.twist.census;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;

/** Shares numbered pieces of work among threads. */
final class Chunks {
    private Chunks() {}

    /** Returns the sum of the results. The caller is one of the threads. */
    static long sum(int chunks, int threads, IntToLongFunction work) {
        AtomicInteger next = new AtomicInteger();
        Supplier<Long> share = () -> {
            long sum = 0;
            for (int chunk = next.getAndIncrement(); chunk < chunks; chunk = next.getAndIncrement()) {
                sum += work.applyAsLong(chunk);
            }
            return sum;
        };
        List<CompletableFuture<Long>> helpers = new ArrayList<>();
        for (int helper = 1; helper < Math.min(threads, chunks); helper++) {
            helpers.add(CompletableFuture.supplyAsync(share, task -> new Thread(task).start()));
        }
        long sum = share.get();
        for (CompletableFuture<Long> helper : helpers) {
            sum += helper.join();
        }
        return sum;
    }
}
