package dev.sinter.it.job;

import dev.sinter.spi.format.WritableStorage;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.FileSystems;
import java.util.Set;

/** The local storage, with a mishap in place of one of the calls that change it. */
final class Steps implements InvocationHandler {
    private static final Set<String> CHANGES = Set.of("create", "createFolder", "move", "delete", "lock");

    interface Mishap {
        void happen() throws IOException;
    }

    private final WritableStorage local = WritableStorage.of(FileSystems.getDefault());
    private final Mishap mishap;
    private volatile boolean struck;
    private int left;

    Steps(int before, Mishap mishap) {
        this.left = before;
        this.mishap = mishap;
    }

    WritableStorage storage() {
        return (WritableStorage)
                Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {WritableStorage.class}, this);
    }

    boolean hasStruck() {
        return struck;
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
        if (method.getName().equals("writeText")) {
            // It is several steps.
            return InvocationHandler.invokeDefault(proxy, method, arguments);
        }
        if (CHANGES.contains(method.getName()) && left-- == 0) {
            struck = true;
            mishap.happen();
        }
        try {
            return method.invoke(local, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }
}
