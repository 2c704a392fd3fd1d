package dev.sinter.engine.term;

import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Searches and rewrites of whole terms. */
public final class Terms {
    private Terms() {}

    /** Returns the term as a call of {@code operation}, or null if it is something else. */
    public static @Nullable Call asCall(Term term, Class<? extends Operation> operation) {
        return term instanceof Call call && operation.isInstance(call.operation()) ? call : null;
    }

    /** Returns the first call of such an operation in the term, or null. */
    public static @Nullable Call find(Term term, Class<? extends Operation> operation) {
        Call found = asCall(term, operation);
        List<Term> children = term.children();
        for (int i = 0; found == null && i < children.size(); i++) {
            found = find(children.get(i), operation);
        }
        return found;
    }

    /** Returns all calls of such an operation in the term, each before those within it. */
    public static List<Call> findAll(Term term, Class<? extends Operation> operation) {
        List<Call> found = new ArrayList<>();
        addCalls(term, operation, found);
        return found;
    }

    private static void addCalls(Term term, Class<? extends Operation> operation, List<Call> found) {
        Call call = asCall(term, operation);
        if (call != null) {
            found.add(call);
        }
        for (Term child : term.children()) {
            addCalls(child, operation, found);
        }
    }

    /** Rewrites the outermost calls of such an operation. */
    public static Term replaceCalls(Term term, Class<? extends Operation> operation, Function<Call, Term> rewrite) {
        Call call = asCall(term, operation);
        return call != null ? rewrite.apply(call) : term.mapChildren(child -> replaceCalls(child, operation, rewrite));
    }

    /** Hands over every use of a column, from left to right. */
    public static void forEachColumn(Term term, Consumer<Column> action) {
        if (term instanceof Column column) {
            action.accept(column);
        }
        for (Term child : term.children()) {
            forEachColumn(child, action);
        }
    }

    public static Set<Column> columns(Term term) {
        return columns(List.of(term));
    }

    /** Returns the columns that some terms use, in a set that the caller may change. */
    public static Set<Column> columns(List<? extends Term> terms) {
        Set<Column> columns = new LinkedHashSet<>();
        terms.forEach(term -> forEachColumn(term, columns::add));
        return columns;
    }

    /** Replaces the outermost subterms that are keys of the map. */
    public static Term substitute(Term term, Map<? extends Term, ? extends Term> replacements) {
        Term replacement = replacements.get(term);
        return replacement != null ? replacement : term.mapChildren(child -> substitute(child, replacements));
    }

    public static List<Term> substituteAll(
            List<? extends Term> terms, Map<? extends Term, ? extends Term> replacements) {
        return terms.stream().map(term -> substitute(term, replacements)).toList();
    }

    /** Returns whether the term uses a column that passes a test. */
    public static boolean anyColumn(Term term, Predicate<Column> test) {
        if (term instanceof Column column) {
            return test.test(column);
        }
        for (Term child : term.children()) {
            if (anyColumn(child, test)) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether the term uses any column. */
    public static boolean varies(Term term) {
        return anyColumn(term, any -> true);
    }

    public static boolean usesOnly(Term term, Set<Column> columns) {
        return !anyColumn(term, column -> !columns.contains(column));
    }

    /** Returns whether the term uses columns only within some subterms. */
    public static boolean isFunctionOf(Term term, Set<Term> subterms) {
        return subterms.contains(term)
                || (!(term instanceof Column)
                        && term.children().stream().allMatch(child -> isFunctionOf(child, subterms)));
    }

    /** Returns whether using the term twice costs no more than using it once. */
    public static boolean isAtom(Term term) {
        return term.children().isEmpty() && !(term instanceof Call);
    }

    /** Returns whether the term is an atom or a field of one, at any depth, and so is as cheap to repeat as to keep. */
    public static boolean isPath(Term term) {
        Term base = term;
        while (base instanceof Call call && call.operation().picksField()) {
            base = call.argument(0);
        }
        return isAtom(base);
    }

    public static List<DataType> types(List<? extends Term> terms) {
        return terms.stream().map(Term::type).toList();
    }
}
