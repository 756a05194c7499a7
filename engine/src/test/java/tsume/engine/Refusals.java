package tsume.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

public final class Refusals {
    private Refusals() {}

    public static void assertRefused(ThrowingCallable call, Problem problem, String... details) {
        assertThatExceptionOfType(BadInput.class).isThrownBy(call).satisfies(bad -> {
            assertThat(bad.problem()).isEqualTo(problem);
            assertThat(bad.details()).containsExactly(details);
        });
    }
}
