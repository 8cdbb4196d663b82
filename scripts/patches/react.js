// Stands in for `react` and `react/jsx-runtime`, which are CommonJS. For each file that imports those, the
// bundler would copy every export behind a getter. This copies them once.
const React = require('react');

export default React;
export const { Fragment, jsx, jsxs } = require('react/jsx-runtime');
export const {
  Activity,
  Children,
  Component,
  Profiler,
  PureComponent,
  StrictMode,
  Suspense,
  ViewTransition,
  cloneElement,
  createContext,
  createElement,
  createRef,
  forwardRef,
  isValidElement,
  lazy,
  memo,
  startTransition,
  use,
  useActionState,
  useCallback,
  useContext,
  useDebugValue,
  useDeferredValue,
  useEffect,
  useEffectEvent,
  useId,
  useImperativeHandle,
  useInsertionEffect,
  useLayoutEffect,
  useMemo,
  useOptimistic,
  useReducer,
  useRef,
  useState,
  useSyncExternalStore,
  useTransition,
} = React;
