package tsume.engine.twist.any;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import tsume.engine.Rng;
import tsume.engine.twist.any.Pieces.Piece;

/**
 * A beam search that brings one piece home in each layer, by any macro that the table has for any of its copies. It
 * prefers short words that leave the next pieces well placed.
 */
final class MacroSearch {
    /** Scores are in these parts of a turn. */
    private static final int SCALE = 64;
    /** How much the next pieces count. The further ahead, the likelier that a macro in between moves them. */
    private static final int[] FORESIGHT = {56, 32, 20, 12};

    private final Pieces pieces;
    private final Alphabet alphabet;
    private final MacroTable table;
    private final Rng rng;
    private final Effort effort;
    private final int count;
    /** The pieces that have macros. Each of the others is home when those before it are, or never. */
    private final List<Integer> movable = new ArrayList<>();

    /** What one of the next pieces is likely to cost from each point, and the pieces that could take its home. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Outlook(int[] costs, int[] candidates) {}

    /** For each member of a layer, the turns so far and the last letter. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Words(int[] lengths, int[] lastLetters) {}

    MacroSearch(Pieces pieces, Alphabet alphabet, MacroTable table, Rng rng, Effort effort) {
        this.pieces = pieces;
        this.alphabet = alphabet;
        this.table = table;
        this.rng = rng;
        this.effort = effort;
        count = pieces.count();
        for (int piece = 0; piece < count; piece++) {
            if (meanLength(piece) > 0) {
                movable.add(piece);
            }
        }
    }

    /** Roughly what each place in the beam adds to a run's {@link Effort}. */
    static long workPerMember(Pieces pieces, MacroTable table) {
        long work = 1;
        for (int piece = 0; piece < pieces.count(); piece++) {
            int copies = pieces.copies(piece).length;
            work += 2 * pieces.count() + 100 + 10L * table.choices() * (copies + 1);
        }
        return work;
    }

    /** A word that begins with one of the openings and solves the puzzle, unless the beam loses all under the bound. */
    Optional<int[]> run(List<Opening> openings, int width, int bound) {
        int room = Math.max(width, openings.size());
        Words words = new Words(new int[room], new int[room]);
        Words next = new Words(new int[room], new int[room]);
        List<char[]> starts = new ArrayList<>();
        for (Opening opening : openings) {
            int[] word = opening.word();
            words.lengths()[starts.size()] = alphabet.length(word);
            words.lastLetters()[starts.size()] = word.length == 0 ? Alphabet.NONE : word[word.length - 1];
            starts.add(opening.state());
        }
        Beam beam = new Beam(pieces, width, starts);
        for (int piece = 0; piece < count; piece++) {
            beam.forget();
            if (!offerMacros(beam, piece, words, bound) || !beam.advance(step(beam, piece, words, next), effort)) {
                return Optional.empty();
            }
            Words old = words;
            words = next;
            next = old;
        }
        int[] path = beam.path(0);
        int[] word = openings.get(path[0]).word();
        for (int piece = 0; piece < count; piece++) {
            int point = path[piece + 1] / table.choices();
            if (point != pieces.home(piece)) {
                word = alphabet.join(word, table.macros(piece, point)[path[piece + 1] % table.choices()].word());
            }
        }
        return Optional.of(word);
    }

    private boolean offerMacros(Beam beam, int piece, Words words, int bound) {
        Outlook[] outlooks = outlooks(piece);
        int[] candidates = candidates(piece, piece);
        Piece wanted = pieces.get(piece);
        Macro[] stay = {Macro.identity(pieces.points())};
        char[] states = beam.states();
        Shortlist shortlist = beam.shortlist();
        for (int member = 0; member < beam.size(); member++) {
            int start = member * count;
            int work = 20;
            for (int candidate : candidates) {
                int first = wanted.firstAlike(states[start + candidate]);
                for (int point = first; point < first + wanted.freeTwists(); point++) {
                    Macro[] macros = point == wanted.home() ? stay : table.macros(piece, point);
                    for (int i = 0; i < macros.length; i++) {
                        Macro macro = macros[i];
                        if ((words.lengths()[member] + macro.length() - 2) * SCALE >= shortlist.cutoff()) {
                            break;
                        }
                        int length = lengthAfter(words, member, macro);
                        int score = length * SCALE;
                        for (int ahead = 0; ahead < outlooks.length && score < shortlist.cutoff(); ahead++) {
                            score += leastCost(outlooks[ahead], macro.images(), states, start);
                            work += 4 * outlooks[ahead].candidates().length;
                        }
                        work += 8;
                        if (length < bound) {
                            shortlist.offer(score, member, point * table.choices() + i);
                        }
                    }
                }
            }
            if (!effort.spend(work)) {
                return false;
            }
        }
        return true;
    }

    private int lengthAfter(Words words, int member, Macro macro) {
        int saving = macro.length() == 0 ? 0 : alphabet.saving(words.lastLetters()[member], macro.word()[0]);
        return Math.max(0, words.lengths()[member] + macro.length() - saving);
    }

    private static int leastCost(Outlook outlook, char[] images, char[] states, int start) {
        int least = Integer.MAX_VALUE;
        for (int candidate : outlook.candidates()) {
            least = Math.min(least, outlook.costs()[images[states[start + candidate]]]);
        }
        return least;
    }

    private Beam.Step step(Beam beam, int piece, Words words, Words next) {
        Piece wanted = pieces.get(piece);
        int[] candidates = candidates(piece, piece);
        Macro stay = Macro.identity(pieces.points());
        char[] states = beam.states();
        return (parent, choice, children, child) -> {
            int point = choice / table.choices();
            Macro macro = point == wanted.home() ? stay : table.macros(piece, point)[choice % table.choices()];
            char[] images = macro.images();
            int start = child * count;
            for (int i = 0; i < count; i++) {
                children[start + i] = images[states[parent * count + i]];
            }
            // The copy that came home takes this piece's number.
            for (int candidate : candidates) {
                if (wanted.firstAlike(children[start + candidate]) == wanted.firstAlike(wanted.home())) {
                    children[start + candidate] = children[start + piece];
                    children[start + piece] = (char) wanted.home();
                    break;
                }
            }
            int[] word = macro.word();
            int last = words.lastLetters()[parent];
            next.lengths()[child] = lengthAfter(words, parent, macro);
            // A lone letter that merged is no longer there to merge with.
            boolean merged = word.length == 1 && Alphabet.sameMove(last, word[0]);
            next.lastLetters()[child] = word.length == 0 ? last : merged ? Alphabet.NONE : word[word.length - 1];
        };
    }

    /** The copies of a piece that are not yet home when {@code current} is to be solved. */
    private int[] candidates(int piece, int current) {
        int[] copies = pieces.copies(piece);
        int solved = 0;
        while (copies[solved] < current) {
            solved++;
        }
        return Arrays.copyOfRange(copies, solved, copies.length);
    }

    private Outlook[] outlooks(int current) {
        List<Outlook> outlooks = new ArrayList<>();
        for (int piece : movable) {
            if (piece > current && outlooks.size() < FORESIGHT.length) {
                outlooks.add(new Outlook(costs(piece, FORESIGHT[outlooks.size()]), candidates(piece, current)));
            }
        }
        return outlooks.toArray(new Outlook[0]);
    }

    /** A little noise makes each run take its own course. */
    private int[] costs(int piece, int weight) {
        Piece wanted = pieces.get(piece);
        int first = wanted.region().first();
        int[] costs = new int[first + wanted.region().size()];
        int unknown = (int) (weight * meanLength(piece));
        for (int slot = first; slot < costs.length; slot += wanted.freeTwists()) {
            int least = Integer.MAX_VALUE;
            for (int point = slot; point < slot + wanted.freeTwists(); point++) {
                Macro[] macros = table.macros(piece, point);
                least = Math.min(
                        least, point == wanted.home() ? 0 : macros.length == 0 ? unknown : weight * macros[0].length());
            }
            Arrays.fill(costs, slot, slot + wanted.freeTwists(), least + rng.below(weight / 2 + 1));
        }
        return costs;
    }

    private double meanLength(int piece) {
        Pieces.Region region = pieces.get(piece).region();
        int cells = 0;
        double total = 0;
        for (int point = region.first(); point < region.first() + region.size(); point++) {
            Macro[] macros = table.macros(piece, point);
            if (macros.length > 0) {
                cells++;
                total += macros[0].length();
            }
        }
        return total / Math.max(1, cells);
    }
}
