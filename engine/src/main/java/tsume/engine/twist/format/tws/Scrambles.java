package tsume.engine.twist.format.tws;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tsume.engine.Note;
import tsume.engine.Notes;
import tsume.engine.Text;
import tsume.engine.text.TypedLine;
import tsume.engine.text.Words;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;

/** Reads positions of a definition: scramble files and sequences of moves. */
public final class Scrambles {
    /** Over all the scrambles of a file. */
    public static final int MAX_STICKERS = 10_000_000;

    private static final Set<String> HEADINGS =
            Set.of("scramble", "scramblestate", "startstate", "scramblealg", "cpos");
    private static final Set<String> KEYWORDS =
            Stream.concat(HEADINGS.stream(), Stream.of("end")).collect(Collectors.toUnmodifiableSet());

    private final Puzzle puzzle;
    private final MoveNames names;

    public Scrambles(Puzzle puzzle) {
        this.puzzle = puzzle;
        names = new MoveNames();
        puzzle.moves().forEach(names::define);
        puzzle.shorthands().forEach(names::define);
    }

    /** Whether a text holds scramble blocks, rather than one position a line. */
    public static boolean recognises(String text) {
        return TwsLine.of(text, new Notes()).stream().anyMatch(line -> HEADINGS.contains(line.keyword()));
    }

    public List<Scramble> file(String text, Notes notes) {
        List<Scramble> scrambles = new ArrayList<>();
        for (Iterator<TwsLine> lines = TwsLine.withoutTitle(TwsLine.of(text, notes), KEYWORDS, HEADINGS, notes)
                        .iterator();
                lines.hasNext(); ) {
            TwsLine heading = lines.next();
            if ((long) scrambles.size() * puzzle.goal().stickers() > MAX_STICKERS) {
                throw heading.fault(TwsProblem.TOO_MANY_SCRAMBLES);
            }
            Position position = switch (heading.keyword()) {
                case "scramble" ->
                    TwsBlock.read(heading, lines, puzzle.sets(), 1).scramble(puzzle.goal());
                case "scramblestate", "startstate" ->
                    TwsBlock.read(heading, lines, puzzle.sets(), 0).scramble(puzzle.goal());
                case "scramblealg" -> algorithm(heading, lines, notes);
                default -> throw heading.fault(TwsProblem.UNKNOWN_HEADING, heading.first());
            };
            // A longer name might be moves that belong on the next line.
            heading.expect(heading.first() + " NAME");
            scrambles.add(new Scramble(heading.words().get(1), position));
        }
        return scrambles;
    }

    /** The lines of a list with one position each. Above them, words that are neither moves nor numbers are a title. */
    List<TypedLine> split(String list, Notes notes) {
        List<TwsLine> lines = TwsLine.of(list, notes);
        long titles = lines.stream()
                .limit(Math.max(0, Math.min(TypedLine.MAX_TITLE_LINES, lines.size() - 1)))
                .takeWhile(this::isTitle)
                .count();
        return TwsLine.below((int) titles, lines, notes).stream()
                .map(TwsLine::typed)
                .toList();
    }

    /** The position that some moves make of the goal. */
    public Position afterMoves(String text, Notes notes) {
        return after(puzzle.goal(), typed(text.replace("->", " ").replace('→', ' '), notes), notes);
    }

    /** A scramble with a note after it is no title, so it is refused for the note. */
    private boolean isTitle(TwsLine line) {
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

    private Position algorithm(TwsLine heading, Iterator<TwsLine> lines, Notes notes) {
        Position position = puzzle.goal();
        while (lines.hasNext()) {
            TwsLine line = lines.next();
            if (line.keyword().equals("end")) {
                line.expect("End");
                return position;
            }
            position = after(position, line, notes);
        }
        throw TwsBlock.unclosed(heading);
    }

    private Position after(Position start, TwsLine moves, Notes notes) {
        Position position = start;
        for (String word : moves.words()) {
            Turn turn = names.findInEitherCase(word)
                    .orElseThrow(() -> moves.fault(
                            TwsProblem.UNKNOWN_MOVE, word, puzzle.moves().get(0).name()));
            // To cubers, r and R are different moves.
            if (names.find(word).isEmpty() && !puzzle.isFlat()) {
                notes.add(Note.Kind.MOVE, word, turn);
            }
            position = position.after(turn);
        }
        return position;
    }

    static TwsLine typed(String text, Notes notes) {
        return new TwsLine(
                0,
                TwsLine.of(text, notes).stream()
                        .flatMap(line -> line.words().stream())
                        .toList());
    }
}
