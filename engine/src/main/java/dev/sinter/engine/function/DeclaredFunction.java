package dev.sinter.engine.function;

import dev.sinter.engine.term.Term;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The methods that are declared under one name: a binder, or plain methods that overload it. */
public final class DeclaredFunction implements FunctionDefinition {
    private record Overload(Method method, SqlFunction declaration, boolean lenient) {}

    private final List<Overload> overloads = new ArrayList<>();
    private boolean aggregate;

    private DeclaredFunction() {}

    /** Returns the functions that a family declares, by name. */
    public static Map<String, DeclaredFunction> allIn(Class<?> family) {
        Map<String, DeclaredFunction> functions = new HashMap<>();
        for (Method method : family.getDeclaredMethods()) {
            SqlFunction declaration = method.getAnnotation(SqlFunction.class);
            if (declaration != null) {
                method.setAccessible(true);
                for (String name : declaration.name()) {
                    functions
                            .computeIfAbsent(name, key -> new DeclaredFunction())
                            .add(method, declaration, false);
                }
                if (!declaration.tryName().isEmpty()) {
                    functions
                            .computeIfAbsent(declaration.tryName(), key -> new DeclaredFunction())
                            .add(method, declaration, true);
                }
            }
        }
        return functions;
    }

    private void add(Method method, SqlFunction declaration, boolean lenient) {
        aggregate = declaration.aggregate();
        overloads.add(new Overload(method, declaration, lenient));
        overloads.sort(Comparator.comparing(overload -> overload.declaration().signature()));
    }

    @Override
    public List<Form> forms() {
        return overloads.stream()
                .filter(overload -> !overload.declaration().hidden())
                .map(overload -> new Form(
                        overload.declaration().signature(),
                        overload.declaration().doc() + (overload.lenient() ? " Gives null in place of an error." : "")))
                .toList();
    }

    @Override
    public List<Parameter> parameters() {
        return Stream.of(overloads.get(0).declaration().parameters())
                .map(Parameter::parse)
                .toList();
    }

    @Override
    public boolean isAggregate() {
        return aggregate;
    }

    @Override
    public Term bind(Invocation call) {
        Method first = overloads.get(0).method();
        if (Term.class.isAssignableFrom(first.getReturnType())) {
            return runBinder(first, call);
        }
        List<Signature> signatures = overloads.stream()
                .map(overload -> call.binder().signature(overload.declaration().signature()))
                .toList();
        int chosen = Signature.choose(signatures, call);
        Overload overload = overloads.get(chosen);
        if (overload.declaration().onlyStrings()) {
            for (int i = 0; i < call.count(); i++) {
                call.string(i);
            }
        }
        MethodCall operation = MethodCall.of(overload.method(), call.binder())
                .named(overload.declaration().name()[0])
                .failing(overload.declaration().fails());
        Signature signature = signatures.get(chosen);
        List<Term> arguments = new ArrayList<>(signature.coerce(call));
        if (overload.declaration().reversed()) {
            Collections.reverse(arguments);
        }
        return call.apply(overload.lenient() ? operation.raising(false) : operation, signature.result(), arguments);
    }

    private static Term runBinder(Method binder, Invocation call) {
        try {
            return (Term) binder.invoke(null, call);
        } catch (IllegalAccessException inaccessible) {
            throw new LinkageError(inaccessible.getMessage(), inaccessible);
        } catch (InvocationTargetException failed) {
            if (failed.getCause() instanceof Error error) {
                throw error;
            }
            throw failed.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(failed);
        }
    }
}
