// For a model that was trained with --encoder static.
import { start } from './page.js';

start();
