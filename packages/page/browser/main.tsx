import { render } from 'preact';
import { App } from './app.js';
import { keepToken } from './shared/api.js';
import './styles.css';

keepToken();
render(<App />, document.body);
