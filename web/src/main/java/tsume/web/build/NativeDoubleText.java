package tsume.web.build;

import org.teavm.jso.JSBody;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;

/**
 * A step of the TeaVM build. A record with a {@code double} drags in the tables that print one as Java does, although
 * the screens and the store write only whole numbers. This lets the browser print it, as {@code 1} for {@code 1.0}.
 */
public final class NativeDoubleText implements ClassHolderTransformer {
    private static final String BUILDER = "java.lang.AbstractStringBuilder";

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().equals(BUILDER)) {
            ValueType builder = ValueType.object(BUILDER);
            MethodDescriptor insert = new MethodDescriptor("insert", ValueType.INTEGER, ValueType.DOUBLE, builder);
            ProgramEmitter body = ProgramEmitter.create(type.getMethod(insert), context.getHierarchy());
            body.var(0, builder)
                    .invokeSpecial(
                            "insert",
                            builder,
                            body.var(1, int.class),
                            body.invoke(Browser.class, "text", String.class, body.var(2, double.class)))
                    .returnValue();
        }
    }

    static final class Browser {
        private Browser() {}

        static String text(double value) {
            return printed(value);
        }

        @JSBody(params = "value", script = "return String(value);")
        private static native String printed(double value);
    }
}
