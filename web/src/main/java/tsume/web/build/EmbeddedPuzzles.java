package tsume.web.build;

import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.emit.ProgramEmitter;
import tsume.puzzles.PuzzleFolder;

/** A step of the TeaVM build. A browser has no folder to list, so the ready-made puzzles become a constant. */
public final class EmbeddedPuzzles implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().equals(PuzzleFolder.class.getName())) {
            ProgramEmitter.create(type.getMethod(new MethodDescriptor("texts", String.class)), context.getHierarchy())
                    .constant(PuzzleFolder.texts())
                    .returnValue();
        }
    }
}
