package tsume.engine;

import java.util.function.IntConsumer;
import java.util.function.IntToLongFunction;

/** Lets the engine, which has no threads, share out numbered tasks. They start in order, and a call waits for all. */
public interface Workers {
    /** The caller alone, as in a browser. */
    Workers ONE = (tasks, task) -> {
        long sum = 0;
        for (int number = 0; number < tasks; number++) {
            sum += task.applyAsLong(number);
        }
        return sum;
    };

    /** Returns the sum of the tasks' results. */
    long sum(int tasks, IntToLongFunction task);

    /** How many tasks can run at once. */
    default int count() {
        return 1;
    }

    default void forEach(int tasks, IntConsumer task) {
        sum(tasks, number -> {
            task.accept(number);
            return 0;
        });
    }
}
