package tsume.jvm;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;
import tsume.engine.Workers;

/** Shares numbered tasks among threads. The caller is one of them. */
public record Threads(int count) implements Workers {
    @Override
    public long sum(int tasks, IntToLongFunction task) {
        AtomicInteger next = new AtomicInteger();
        Supplier<Long> share = () -> {
            long sum = 0;
            for (int number = next.getAndIncrement(); number < tasks; number = next.getAndIncrement()) {
                sum += task.applyAsLong(number);
            }
            return sum;
        };
        List<CompletableFuture<Long>> helpers = new ArrayList<>();
        for (int helper = 1; helper < Math.min(count, tasks); helper++) {
            helpers.add(CompletableFuture.supplyAsync(share, run -> new Thread(run).start()));
        }
        long sum = share.get();
        for (CompletableFuture<Long> helper : helpers) {
            sum += helper.join();
        }
        return sum;
    }
}
