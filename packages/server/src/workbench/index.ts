export { openWorkbench, type Workbench, type WorkbenchOptions } from './open-workbench.ts';
