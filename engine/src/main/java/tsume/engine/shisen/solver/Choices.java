package tsume.engine.shisen.solver;

import java.util.Arrays;

/**
 * Which choices are made, which are ruled out, and what earlier dead ends have taught: conflict-driven clause learning.
 * The literal {@code 2c} says that choice {@code c} is made, and {@code 2c + 1} that it is ruled out.
 */
final class Choices {
    private static final int HOLDS = 1;
    private static final int FAILS = -1;
    private static final int NO_CLAUSE = 0;
    private static final double ACTIVITY_GROWTH = 1.05;
    private static final double ACTIVITY_LIMIT = 1e100;
    private static final int FIRST_MEMORY_LIMIT = 100_000;

    private final Clauses clauses = new Clauses();

    /** By literal. */
    private int[] values = new int[0];

    /** By choice. A cause is a clause, or the complement of the literal of the rival choice that ruled this one out. */
    private int[] causes = values;

    private int[] levels = values;
    private boolean[] seen = new boolean[0];
    private double[] activity = new double[0];

    /** The groups in which exactly one choice is made. Each choice is in one or two, listed at its two literals. */
    private int[] members = values;

    private int[] groupStarts = values;
    private int[] groupsOf = values;
    private int groupCount;

    private int[] trail = values;
    private int[] levelStarts = values;
    private int[] learned = values;
    private int trailSize;
    private int propagated;
    private int level;
    private int firstLearned;
    private int memoryLimit;
    private int lessons;
    private double bump;

    void reset(int choices, int groups) {
        if (choices >= causes.length) {
            values = new int[2 * choices];
            groupsOf = new int[2 * choices];
            members = new int[2 * choices];
            causes = new int[choices + 1];
            levels = new int[choices];
            seen = new boolean[choices];
            activity = new double[choices];
            trail = new int[choices];
            levelStarts = new int[choices + 1];
            learned = new int[choices + 2];
        }
        if (groups >= groupStarts.length) {
            groupStarts = new int[groups + 1];
        }
        Arrays.fill(values, 0);
        Arrays.fill(groupsOf, -1);
        Arrays.fill(activity, 0);
        clauses.reset(2 * choices);
        groupCount = 0;
        trailSize = 0;
        propagated = 0;
        level = 0;
        bump = 1;
        memoryLimit = FIRST_MEMORY_LIMIT;
    }

    void requireOne(int[] choices, int size) {
        int start = groupStarts[groupCount];
        for (int i = 0; i < size; i++) {
            int literal = 2 * choices[i];
            members[start + i] = literal;
            groupsOf[groupsOf[literal] < 0 ? literal : literal + 1] = groupCount;
        }
        groupStarts[++groupCount] = start + size;
        if (size > 1) {
            clauses.add(members, start, size);
        } else if (!isMade(choices[0])) {
            assign(members[start], NO_CLAUSE);
        }
        firstLearned = clauses.used();
    }

    boolean isMade(int choice) {
        return values[2 * choice] == HOLDS;
    }

    boolean isRuledOut(int choice) {
        return values[2 * choice] == FAILS;
    }

    /** 0 if the choice is ruled out and 1 if not. */
    int allowedCount(int choice) {
        return ~values[2 * choice] >>> 31;
    }

    /** Higher for the choices that had a part in recent dead ends. */
    double activity(int choice) {
        return activity[choice];
    }

    /** A count that changes whenever guesses are taken back. */
    int lessons() {
        return lessons;
    }

    /** Lists the choices that are ruled out only by guesses, latest first, and returns their number. */
    int listRuledOut(int[] choices) {
        int count = 0;
        for (int i = trailSize - 1; level > 0 && i >= levelStarts[0]; i--) {
            choices[count] = trail[i] >> 1;
            count += trail[i] & 1;
        }
        return count;
    }

    /** Makes an open choice, or takes back guesses if that cannot stand. False if no way is left at all. */
    boolean guess(int choice) {
        levelStarts[level++] = trailSize;
        assign(2 * choice, NO_CLAUSE);
        return settle();
    }

    /**
     * Learns that one of these ruled-out choices, listed latest first, has to be made, and takes back guesses to suit.
     * False if no way is left at all.
     */
    boolean requireAny(int[] choices, int size) {
        if (size == 0) {
            return false;
        }
        for (int i = 0; i < size; i++) {
            learned[i] = 2 * choices[i];
        }
        backtrack(levels[choices[0]]);
        if (size > 1 && levels[choices[1]] == level) {
            learnFrom(clauses.add(learned, 0, size));
        } else {
            for (int i = 0; i < size; i++) {
                activity[choices[i]] += bump;
            }
            assertLearned(size);
        }
        return settle();
    }

    /** Takes back every guess, and keeps what was learned, or as much as is worth its memory. */
    void restart() {
        backtrack(0);
        if (clauses.used() - firstLearned > memoryLimit) {
            clauses.forgetLong(firstLearned);
            memoryLimit += FIRST_MEMORY_LIMIT / 10;
        }
    }

    private boolean settle() {
        while (propagated < trailSize) {
            int literal = trail[propagated++];
            int conflict = (literal & 1) == 0 ? ruleOutRivals(literal) : NO_CLAUSE;
            if (conflict == NO_CLAUSE) {
                conflict = visitWatchers(literal ^ 1);
            }
            if (conflict != NO_CLAUSE) {
                if (level == 0) {
                    return false;
                }
                learnFrom(conflict);
            }
        }
        return true;
    }

    private int ruleOutRivals(int made) {
        for (int slot = made; slot <= made + 1 && groupsOf[slot] >= 0; slot++) {
            int end = groupStarts[groupsOf[slot] + 1];
            for (int i = groupStarts[groupsOf[slot]]; i < end; i++) {
                int rival = members[i];
                if (values[rival] == 0) {
                    assign(rival + 1, ~made);
                } else if (values[rival] == HOLDS && rival != made) {
                    learned[0] = made + 1;
                    learned[1] = rival + 1;
                    return clauses.add(learned, 0, 2);
                }
            }
        }
        return NO_CLAUSE;
    }

    /** Finds each clause that watches a failed literal another to watch, or draws its conclusion. */
    private int visitWatchers(int failed) {
        int[] words = clauses.words;
        int clause = clauses.firstWatcher[failed];
        clauses.firstWatcher[failed] = Clauses.END;
        int conflict = NO_CLAUSE;
        while (clause != Clauses.END) {
            int start = clause + Clauses.LITERALS;
            int slot = words[start] == failed ? 0 : 1;
            int next = words[clause + Clauses.NEXT + slot];
            int other = words[start + 1 - slot];
            if (conflict == NO_CLAUSE && values[other] != HOLDS) {
                int end = start + words[clause];
                int i = start + 2;
                while (i < end && values[words[i]] == FAILS) {
                    i++;
                }
                if (i < end) {
                    words[start + slot] = words[i];
                    words[i] = failed;
                } else if (values[other] == FAILS) {
                    conflict = clause;
                } else {
                    assign(other, clause);
                }
            }
            clauses.watch(clause, slot);
            clause = next;
        }
        return conflict;
    }

    /** Traces a failed clause back through its causes until one literal of the latest guess's level is left. */
    private void learnFrom(int conflict) {
        int size = 1;
        int unexplained = 0;
        int at = trailSize;
        int cause = conflict;
        int pivot = -1;
        do {
            int length = cause < 0 ? 1 : clauses.words[cause];
            for (int i = 0; i < length; i++) {
                int literal = cause < 0 ? ~cause ^ 1 : clauses.words[cause + Clauses.LITERALS + i];
                int choice = literal >> 1;
                if (choice != pivot && !seen[choice] && levels[choice] > 0) {
                    seen[choice] = true;
                    activity[choice] += bump;
                    if (levels[choice] == level) {
                        unexplained++;
                    } else {
                        learned[size++] = literal;
                    }
                }
            }
            do {
                pivot = trail[--at] >> 1;
            } while (!seen[pivot]);
            seen[pivot] = false;
            cause = causes[pivot];
        } while (--unexplained > 0);
        learned[0] = trail[at] ^ 1;
        for (int i = 1; i < size; i++) {
            int literal = learned[i];
            seen[literal >> 1] = false;
            if (levels[literal >> 1] > levels[learned[1] >> 1]) {
                learned[i] = learned[1];
                learned[1] = literal;
            }
        }
        assertLearned(size);
    }

    /** Goes back to the level of the second literal, where the clause forces the first. */
    private void assertLearned(int size) {
        backtrack(size == 1 ? 0 : levels[learned[1] >> 1]);
        assign(learned[0], size == 1 ? NO_CLAUSE : clauses.add(learned, 0, size));
        lessons++;
        bump *= ACTIVITY_GROWTH;
        if (bump > ACTIVITY_LIMIT) {
            bump /= ACTIVITY_LIMIT;
            for (int choice = 0; choice < activity.length; choice++) {
                activity[choice] /= ACTIVITY_LIMIT;
            }
        }
    }

    private void assign(int literal, int cause) {
        values[literal] = HOLDS;
        values[literal ^ 1] = FAILS;
        levels[literal >> 1] = level;
        causes[literal >> 1] = cause;
        trail[trailSize++] = literal;
    }

    private void backtrack(int target) {
        if (target < level) {
            while (trailSize > levelStarts[target]) {
                int literal = trail[--trailSize];
                values[literal] = 0;
                values[literal ^ 1] = 0;
            }
            propagated = trailSize;
            level = target;
        }
    }
}
