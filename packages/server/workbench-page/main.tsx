/*! Includes Preact: MIT License, Copyright (c) 2015-present Jason Miller, https://github.com/preactjs/preact/blob/main/LICENSE */
import { render } from 'preact';
import { App } from './app.tsx';

render(<App />, document.body.appendChild(document.createElement('div')));
