/**
 * Runs parts of another engine's plans. That engine has resolved the names and settled the types, and keeps the
 * scheduling and the exchanges. The contract is still finding its shape, so only Sinter's connectors use it.
 */
package dev.sinter.spi.fragment;
