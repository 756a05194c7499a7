package tsume.engine.trainer;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import tsume.engine.twist.table.Distances;

/** The personal bests in some categories. Only a deal's first attempt counts, whichever mode, tab or device it came from. */
public final class Records {
    private final Distances toGoal;
    private final Predicate<Attempt> wanted;
    private final Set<String> dealsPlayed = new HashSet<>();
    private final List<PersonalBests> categories = new ArrayList<>();

    /** @param attempts oldest first */
    public Records(Distances toGoal, List<Attempt> attempts, Predicate<Attempt> wanted) {
        this.toGoal = toGoal;
        this.wanted = wanted;
        attempts.forEach(this::add);
    }

    /** Those with an attempt that counts, the last played first. */
    public List<PersonalBests> all() {
        List<PersonalBests> all = new ArrayList<>(categories);
        all.removeIf(bests -> bests.times().count() == 0);
        all.sort((a, b) -> Double.compare(b.lastPlayedAt(), a.lastPlayedAt()));
        return all;
    }

    PersonalBests of(Category category) {
        for (PersonalBests bests : categories) {
            if (bests.category().equals(category)) {
                return bests;
            }
        }
        PersonalBests first = new PersonalBests(category);
        categories.add(first);
        return first;
    }

    boolean hasPlayed(Deal deal) {
        return dealsPlayed.contains(deal.key());
    }

    void add(Attempt attempt) {
        boolean first = attempt.deal().map(deal -> dealsPlayed.add(deal.key())).orElse(true);
        if (first && !attempt.practice() && attempt.mode().rules().keepsRecords() && wanted.test(attempt)) {
            of(attempt.category()).add(attempt, attempt.result(toGoal).won());
        }
    }
}
