package tsume.lab.twist.tws;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tsume.engine.Note;
import tsume.engine.Notes;
import tsume.engine.Text;
import tsume.engine.typed.TypedLine;
import tsume.engine.typed.Words;
import tsume.lab.twist.Definition;
import tsume.lab.twist.Move;
import tsume.lab.twist.PieceSet;
import tsume.lab.twist.State;
import tsume.lab.twist.Unusable;

/** Reads positions of a definition: scramble files, sequences of moves, and one line of numbers. */
public final class Scrambles {
    /** Over all the scrambles of a file. */
    public static final int MAX_STICKERS = 10_000_000;

    private static final Set<String> HEADINGS =
            Set.of("scramble", "scramblestate", "startstate", "scramblealg", "cpos");
    private static final Set<String> KEYWORDS =
            Stream.concat(HEADINGS.stream(), Stream.of("end")).collect(Collectors.toUnmodifiableSet());

    private final Definition definition;
    private final boolean casesDiffer;
    private final MoveNames names;

    /** @param casesDiffer whether {@code r} and {@code R} may mean different moves, as they do to cubers */
    public Scrambles(Definition definition, boolean casesDiffer) {
        this.definition = definition;
        this.casesDiffer = casesDiffer;
        names = new MoveNames();
        definition.moves().forEach(names::define);
        definition.shorthands().forEach(names::define);
    }

    /** Whether a text holds scramble blocks, rather than one position a line. */
    public static boolean recognises(String text) {
        return Line.of(text, new Notes()).stream().anyMatch(line -> HEADINGS.contains(line.keyword()));
    }

    public List<Scramble> file(String text, Notes notes) {
        List<Scramble> scrambles = new ArrayList<>();
        for (Iterator<Line> lines = Line.withoutTitle(Line.of(text, notes), KEYWORDS, HEADINGS, notes)
                        .iterator();
                lines.hasNext(); ) {
            Line heading = lines.next();
            if ((long) scrambles.size() * definition.goal().stickers() > MAX_STICKERS) {
                throw heading.fault("this is one scramble too many; split the file here");
            }
            State state = switch (heading.keyword()) {
                case "scramble" ->
                    Block.read(heading, lines, definition.sets(), 1).scramble(definition.goal());
                case "scramblestate", "startstate" ->
                    Block.read(heading, lines, definition.sets(), 0).scramble(definition.goal());
                case "scramblealg" -> algorithm(heading, lines, notes);
                default ->
                    throw heading.fault(Unusable.quote(heading.first())
                            + " is not supported; use Scramble, ScrambleState or ScrambleAlg, or put # before a note");
            };
            // A longer name might be moves that belong on the next line.
            heading.expect(heading.first() + " NAME");
            scrambles.add(new Scramble(heading.words().get(1), state));
        }
        return scrambles;
    }

    /** The lines of a list with one position each. Above them, words that are neither moves nor numbers are a title. */
    public List<TypedLine> split(String list, Notes notes) {
        List<Line> lines = Line.of(list, notes);
        long titles = lines.stream()
                .limit(Math.max(0, Math.min(TypedLine.MAX_TITLE_LINES, lines.size() - 1)))
                .takeWhile(this::isTitle)
                .count();
        return Line.below((int) titles, lines, notes).stream().map(Line::typed).toList();
    }

    /** The position that some moves make of the goal. */
    public State afterMoves(String text, Notes notes) {
        return after(definition.goal(), typed(text.replace("->", " ").replace('→', ' '), notes), notes);
    }

    /** Reads what {@link #format} writes, with or without the orientations, or else moves. */
    public State position(String text, Notes notes) {
        Line line = typed(text.replace('/', ' '), notes);
        boolean numbers = line.words().stream().allMatch(word -> word.equals("?") || Text.digits(word) >= 0);
        return numbers ? numbers(line) : afterMoves(text, notes);
    }

    /** For each set its pieces, numbered as in the goal, and then its orientations if it has any. */
    public String format(State state) {
        List<String> rows = new ArrayList<>();
        for (PieceSet set : definition.sets()) {
            rows.addAll(TwsWriter.rows(set, state, definition.firstNumber()));
        }
        return String.join("/", rows);
    }

    /** A scramble with a note after it is no title, so it is refused for the note. */
    private boolean isTitle(Line line) {
        List<String> moves = line.words().stream()
                .filter(word -> names.findInEitherCase(word).isPresent())
                .toList();
        long numbers =
                line.words().stream().filter(word -> Text.digits(word) >= 0).count();
        boolean startsWithMove = names.find(line.first()).isPresent();
        return Words.areIn(line.typed().text())
                && !startsWithMove
                && moves.size() < 2
                && numbers < 4
                && moves.size() < line.words().size();
    }

    private State numbers(Line line) {
        int slots = 0;
        int oriented = 0;
        for (PieceSet set : definition.sets()) {
            slots += set.size();
            oriented += set.orientations() > 1 ? set.size() : 0;
        }
        int count = line.words().size();
        if (count != slots && count != slots + oriented && count != 2 * slots) {
            throw line.fault("position " + Unusable.quote(String.join(" ", line.words())) + " has " + count
                    + " numbers; write " + (slots + oriented) + ", as in " + Unusable.quote(format(definition.goal())));
        }
        Map<String, List<Line>> rows = new HashMap<>();
        int at = 0;
        for (PieceSet set : definition.sets()) {
            boolean twists = count == 2 * slots || (count > slots && set.orientations() > 1);
            List<Line> setRows = new ArrayList<>();
            for (int row = 0; row < (twists ? 2 : 1); row++, at += set.size()) {
                setRows.add(new Line(0, line.words().subList(at, at + set.size())));
            }
            rows.put(set.name(), setRows);
        }
        return new Block(line, definition.sets(), definition.firstNumber(), rows).scramble(definition.goal());
    }

    private State algorithm(Line heading, Iterator<Line> lines, Notes notes) {
        State state = definition.goal();
        while (lines.hasNext()) {
            Line line = lines.next();
            if (line.keyword().equals("end")) {
                line.expect("End");
                return state;
            }
            state = after(state, line, notes);
        }
        throw Block.unclosed(heading);
    }

    private State after(State start, Line moves, Notes notes) {
        State state = start;
        for (String word : moves.words()) {
            Move move = names.findInEitherCase(word)
                    .orElseThrow(() ->
                            moves.fault(Unusable.quote(word) + " is not a move of this puzzle; use its moves, such as "
                                    + Unusable.quote(definition.moves().get(0).name())));
            if (names.find(word).isEmpty() && casesDiffer) {
                notes.add(Note.Kind.MOVE, word, move.name());
            }
            state = state.after(move.permutation());
        }
        return state;
    }

    private static Line typed(String text, Notes notes) {
        return new Line(
                0,
                Line.of(text, notes).stream()
                        .flatMap(line -> line.words().stream())
                        .toList());
    }
}
