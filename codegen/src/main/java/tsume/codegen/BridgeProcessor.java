package tsume.codegen;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.annotation.Annotation;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Filer;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import javax.tools.FileObject;
import javax.tools.StandardLocation;

/** For the classes marked {@link Commands}, writes a Java class each and one {@code bridge.ts} for them all. */
@SupportedAnnotationTypes("tsume.codegen.*")
public final class BridgeProcessor extends AbstractProcessor {
    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        List<TypeElement> screens = marked(Commands.class, round);
        List<TypeElement> exported = marked(Exported.class, round);
        if (screens.isEmpty()) {
            return false;
        }
        Filer filer = processingEnv.getFiler();
        try {
            for (TypeElement screen : screens) {
                write(JavaSource.ofScreen(screen), filer.createSourceFile(screen + "Commands", screen));
            }
            for (TypeElement record : exported) {
                write(JavaSource.ofExported(record), filer.createSourceFile(record + "Json", record));
            }
            write(
                    TypeScriptSource.of(screens, exported),
                    filer.createResource(StandardLocation.SOURCE_OUTPUT, "", "bridge.ts"));
        } catch (Unsupported refused) {
            processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, refused.getMessage());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return false;
    }

    private static List<TypeElement> marked(Class<? extends Annotation> mark, RoundEnvironment round) {
        return List.copyOf(ElementFilter.typesIn(round.getElementsAnnotatedWith(mark)));
    }

    private static void write(String source, FileObject file) throws IOException {
        try (Writer writer = file.openWriter()) {
            writer.write(source);
        }
    }
}
